//! The lab's explanation card. It has a title, the calculation row by row, a graph or a close-up
//! where one fits, and a closing sentence.

use super::action::Action;
use super::graphs;
use super::layout::LabLayout;
use super::overlay::Marks;
use crate::board::{Creature, GUEST, Looks, Mood, Projection, extent, middle};
use crate::paint::{Align, Canvas, Font, Rect};
use yellowline::lab::{Exhibit, Lesson, Light, Reason, Reasoning};

const GAP: f32 = 5.0;
/// A graph or a close-up with less height than this is left out.
const MIN_FIGURE_HEIGHT: f32 = 48.0;

/// Draws the card for the predator that is being explained: one of ours, or the user's bot.
pub fn draw(canvas: &mut Canvas, layout: &LabLayout, marks: &Marks) {
    let (theme, font) = (canvas.theme, layout.font());
    let visitor = marks.visitor.filter(|it| it.is_explained);
    let has_failed = visitor.is_some_and(|it| it.fault.is_some());
    let looks = visitor.map(|_| GUEST).or(marks.bench.scene.explained.map(Looks::of));
    let edge = looks.map_or(theme.raised, |it| it.thread(theme));
    canvas.card(layout.card.inset(2.0, 2.0), if has_failed { theme.bad } else { edge });
    let mut rest =
        if layout.is_roomy { layout.card.inset(14.0, 10.0) } else { layout.card.inset(9.0, 6.0) };
    let explanation = marks.lesson.map(|lesson| lesson.reasoning(marks.part));
    let (Some(looks), Some(reasoning)) = (looks, explanation.or(visitor.map(|it| it.reasoning())))
    else {
        let text = "Pick a chaser that has a step to take, and its reasons show here.";
        return canvas.paragraph(rest, Align::Centre, text, font, theme.faint_text);
    };
    let mood = if has_failed { Mood::Dazed } else { Mood::Usual };
    draw_title(canvas, &mut rest, &reasoning, looks, mood, layout);
    if visitor.is_some() {
        let button = rest.cut_bottom(layout.line() + 8.0);
        canvas.key_button(button, Action::ReloadBot, "Reload", "F9");
        rest.cut_bottom(GAP);
    }
    if has_failed {
        return canvas.paragraph(rest, Align::Left, &reasoning.sentence, font, theme.text);
    }
    let line = font.height() + if layout.is_roomy { 4.0 } else { 0.0 };
    let rows = rest.cut_top(reasoning.reasons.len() as f32 * line);
    draw_rows(canvas, rows, &reasoning.reasons, layout);
    let lines = font.wrap(&reasoning.sentence, rest.width(), usize::MAX).len().max(3);
    let words = rest.cut_bottom(lines as f32 * font.height());
    canvas.paragraph(words, Align::Left, &reasoning.sentence, font, theme.text);
    draw_figures(canvas, rest.inset(0.0, GAP), marks);
}

fn draw_title(
    canvas: &mut Canvas,
    rest: &mut Rect,
    Reasoning { title, place, .. }: &Reasoning,
    looks: Looks,
    mood: Mood,
    layout: &LabLayout,
) {
    let (theme, font) = (canvas.theme, layout.font());
    let (bold, height) =
        if layout.is_roomy { (Font::TITLE, 46.0) } else { (Font::BODY.bold(), 34.0) };
    let mut band = rest.cut_top(height);
    rest.cut_top(GAP / 2.0);
    let face = Creature::new(looks, band.cut_left(height).centre(), height * 0.86);
    Creature { mood, ..face }.draw(canvas);
    band.cut_left(GAP);
    if !place.is_empty() {
        canvas.text(band.cut_bottom(font.height()), Align::Left, place, font, theme.gold);
    }
    canvas.text(band, Align::Left, title, bold, theme.text);
}

/// Draws the rows of the calculation. Their details get a third column, if there is room for it.
fn draw_rows(canvas: &mut Canvas, area: Rect, reasons: &[Reason], layout: &LabLayout) {
    let (theme, font) = (canvas.theme, layout.font());
    let widest = |width: &dyn Fn(&Reason) -> f32| reasons.iter().map(width).fold(0.0, f32::max);
    let needed = widest(&|it| font.width(&it.claim) + font.bold().width(&it.result)) + 2.0 * GAP;
    let asides = Some(widest(&|it| font.width(&it.aside)))
        .filter(|&width| width > 0.0)
        .map(|width| width.max(font.width("−00/00")) + GAP)
        .filter(|&width| layout.is_roomy && needed + width <= area.width());
    for (index, Reason { claim, result, aside, light }) in reasons.iter().enumerate() {
        let mut row = area.cell(index, 1, reasons.len());
        let (claim_color, result_color) = match light {
            Light::Unlit => (theme.faint_text.faded(0.7), theme.faint_text.faded(0.7)),
            Light::Done => (theme.text, theme.text),
            Light::Refused => (theme.faint_text, theme.bad),
            Light::Lit => (theme.panel, theme.panel),
        };
        if *light == Light::Lit {
            canvas.rounded(row.inset(-4.0, 0.0), 6.0, theme.gold);
        }
        if let Some(width) = asides {
            let color = if *light == Light::Lit { theme.panel } else { theme.good };
            canvas.text(row.cut_right(width), Align::Right, aside, font, color);
        }
        canvas.text(row.cut_left(font.width(claim)), Align::Left, claim, font, claim_color);
        // If the whole sum does not fit, only its result is shown.
        let answer = result.rsplit("= ").next().unwrap_or(result);
        let result = if font.bold().width(result) + GAP <= row.width() { result } else { answer };
        canvas.text(row, Align::Right, result, font.bold(), result_color);
    }
}

/// Draws the lesson's graph, and a close-up of the board in the room that is left.
fn draw_figures(canvas: &mut Canvas, mut area: Rect, marks: &Marks) {
    if area.height() < MIN_FIGURE_HEIGHT {
        return;
    }
    match marks.lesson {
        Some(Lesson::Line(inspection)) => {
            let has_close_up = area.height() > 170.0;
            let graph = area.cut_top(area.height() * if has_close_up { 0.48 } else { 1.0 });
            graphs::draw_error(canvas, graph, inspection, marks.part);
            area.cut_top(GAP);
        }
        Some(Lesson::Interceptor(interception)) if !interception.looks.is_empty() => {
            return graphs::draw_interception(canvas, area, &interception.looks, marks.part);
        }
        _ => {}
    }
    if area.height() >= MIN_FIGURE_HEIGHT {
        draw_close_up(canvas, area, marks);
    }
}

fn draw_close_up(canvas: &mut Canvas, area: Rect, marks: &Marks) {
    let tiles = if marks.bench.scene.exhibit == Exhibit::Pixels { 15.0 } else { 3.1 };
    let tile = (area.size().min_element() / tiles).clamp(8.0, 68.0);
    // The close-up does not scroll past the edges of the board.
    let size = extent(&marks.bench.scene.grid);
    let edge = (area.size() / tile).min(size) / 2.0;
    let centre = middle(marks.subject()).clamp(edge, size - edge);
    canvas.fill(area, canvas.background);
    marks.draw_close_up(canvas, &Projection::new(area, centre, tile, canvas.scale));
    canvas.frame(area, 1.0, canvas.theme.raised);
}
