//! The Lab's explanation panel. It has a title, the calculation row by row, a graph or a close-up
//! where one fits, and a closing sentence.

use super::action::Action;
use super::graphs;
use super::layout::LabLayout;
use super::overlay::Overlay;
use crate::draw::board::{
    Appearance, BOT_PREDATOR, Creature, Mood, Projection, grid_size, tile_centre,
};
use crate::draw::paint::{Align, Canvas, Font, Rect};
use yellowline::lab::{Explanation, ExplanationRow, Lesson, RowStyle, ViewMode};

const GAP: f32 = 5.0;
/// A graph or a close-up with less height than this is left out.
const MIN_FIGURE_HEIGHT: f32 = 48.0;

/// Draws the panel for the predator that is being explained: a built-in one, or the student's bot.
pub fn draw(canvas: &mut Canvas, layout: &LabLayout, overlay: &Overlay) {
    let (theme, font) = (canvas.theme, layout.font());
    let bot = overlay.bot.filter(|it| it.is_explained);
    let has_failed = bot.is_some_and(|it| it.fault.is_some());
    let appearance =
        bot.map(|_| BOT_PREDATOR).or(overlay.simulation.scene.explained.map(Appearance::of));
    let edge = appearance.map_or(theme.raised, |it| it.line_color(theme));
    canvas.card(layout.explanation.inset(2.0, 2.0), if has_failed { theme.bad } else { edge });
    let mut rest = if layout.is_roomy {
        layout.explanation.inset(14.0, 10.0)
    } else {
        layout.explanation.inset(9.0, 6.0)
    };
    let explanation = overlay.lesson.map(|lesson| lesson.explanation(overlay.part));
    let (Some(appearance), Some(explanation)) =
        (appearance, explanation.or(bot.map(|it| it.explanation())))
    else {
        let text = "Pick a chaser that has a step to take, and its reasons show here.";
        return canvas.paragraph(rest, Align::Centre, text, font, theme.faint_text);
    };
    let mood = if has_failed { Mood::Dazed } else { Mood::Usual };
    draw_title(canvas, &mut rest, &explanation, appearance, mood, layout);
    if bot.is_some() {
        let button = rest.cut_bottom(layout.line_height() + 8.0);
        canvas.key_button(button, Action::ReloadBot, "Reload", "F9");
        rest.cut_bottom(GAP);
    }
    if has_failed {
        return canvas.paragraph(rest, Align::Left, &explanation.sentence, font, theme.text);
    }
    let line = font.height() + if layout.is_roomy { 4.0 } else { 0.0 };
    let rows = rest.cut_top(explanation.rows.len() as f32 * line);
    draw_rows(canvas, rows, &explanation.rows, layout);
    let lines = font.wrap(&explanation.sentence, rest.width(), usize::MAX).len().max(3);
    let words = rest.cut_bottom(lines as f32 * font.height());
    canvas.paragraph(words, Align::Left, &explanation.sentence, font, theme.text);
    draw_figures(canvas, rest.inset(0.0, GAP), overlay);
}

fn draw_title(
    canvas: &mut Canvas,
    rest: &mut Rect,
    Explanation { title, place, .. }: &Explanation,
    appearance: Appearance,
    mood: Mood,
    layout: &LabLayout,
) {
    let (theme, font) = (canvas.theme, layout.font());
    let (bold, height) =
        if layout.is_roomy { (Font::TITLE, 46.0) } else { (Font::BODY.bold(), 34.0) };
    let mut band = rest.cut_top(height);
    rest.cut_top(GAP / 2.0);
    let face = Creature::new(appearance, band.cut_left(height).centre(), height * 0.86);
    Creature { mood, ..face }.draw(canvas);
    band.cut_left(GAP);
    if !place.is_empty() {
        canvas.text(band.cut_bottom(font.height()), Align::Left, place, font, theme.gold);
    }
    canvas.text(band, Align::Left, title, bold, theme.text);
}

/// Draws the rows of the calculation. Their details get a third column, if there is room for it.
fn draw_rows(
    canvas: &mut Canvas,
    area: Rect,
    explanation_rows: &[ExplanationRow],
    layout: &LabLayout,
) {
    let (theme, font) = (canvas.theme, layout.font());
    let widest = |width: &dyn Fn(&ExplanationRow) -> f32| {
        explanation_rows.iter().map(width).fold(0.0, f32::max)
    };
    let needed =
        widest(&|it| font.width(&it.operation) + font.bold().width(&it.result)) + 2.0 * GAP;
    let detail_width = Some(widest(&|it| font.width(&it.detail)))
        .filter(|&width| width > 0.0)
        .map(|width| width.max(font.width("−00/00")) + GAP)
        .filter(|&width| layout.is_roomy && needed + width <= area.width());
    for (index, ExplanationRow { operation, result, detail, style }) in
        explanation_rows.iter().enumerate()
    {
        let mut row = area.cell(index, 1, explanation_rows.len());
        let (claim_color, result_color) = match style {
            RowStyle::Inactive => (theme.faint_text.faded(0.7), theme.faint_text.faded(0.7)),
            RowStyle::Done => (theme.text, theme.text),
            RowStyle::Refused => (theme.faint_text, theme.bad),
            RowStyle::Current => (theme.panel, theme.panel),
        };
        if *style == RowStyle::Current {
            canvas.rounded(row.inset(-4.0, 0.0), 6.0, theme.gold);
        }
        if let Some(width) = detail_width {
            let color = if *style == RowStyle::Current { theme.panel } else { theme.good };
            canvas.text(row.cut_right(width), Align::Right, detail, font, color);
        }
        canvas.text(row.cut_left(font.width(operation)), Align::Left, operation, font, claim_color);
        // If the whole sum does not fit, only its result is shown.
        let answer = result.rsplit("= ").next().unwrap_or(result);
        let result = if font.bold().width(result) + GAP <= row.width() { result } else { answer };
        canvas.text(row, Align::Right, result, font.bold(), result_color);
    }
}

/// Draws the lesson's graph, and a close-up of the board in the room that is left.
fn draw_figures(canvas: &mut Canvas, mut area: Rect, overlay: &Overlay) {
    if area.height() < MIN_FIGURE_HEIGHT {
        return;
    }
    match overlay.lesson {
        Some(Lesson::Line(line)) => {
            let has_close_up = area.height() > 170.0;
            let graph = area.cut_top(area.height() * if has_close_up { 0.48 } else { 1.0 });
            graphs::draw_error(canvas, graph, line, overlay.part);
            area.cut_top(GAP);
        }
        Some(Lesson::Interceptor(interception)) if !interception.candidates.is_empty() => {
            return graphs::draw_interception(canvas, area, &interception.candidates, overlay.part);
        }
        _ => {}
    }
    if area.height() >= MIN_FIGURE_HEIGHT {
        draw_close_up(canvas, area, overlay);
    }
}

fn draw_close_up(canvas: &mut Canvas, area: Rect, overlay: &Overlay) {
    let tiles = if overlay.simulation.scene.view_mode == ViewMode::Pixels { 15.0 } else { 3.1 };
    let tile = (area.size().min_element() / tiles).clamp(8.0, 68.0);
    // The close-up does not scroll past the edges of the board.
    let size = grid_size(&overlay.simulation.scene.grid);
    let edge = (area.size() / tile).min(size) / 2.0;
    let centre = tile_centre(overlay.subject()).clamp(edge, size - edge);
    canvas.fill(area, canvas.background);
    overlay.draw_close_up(canvas, &Projection::new(area, centre, tile, canvas.scale));
    canvas.frame(area, 1.0, canvas.theme.raised);
}
