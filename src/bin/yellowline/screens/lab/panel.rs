//! The lab's side panel: the table of figures, the magnifier and the arithmetic.

use super::overlay::Marks;
use crate::board::{BoardView, Projection, Setting, draw_cell, middle};
use crate::input::Action;
use crate::paint::{Align, Canvas, Font, Rect};
use yellowline::lab::{Exhibit, Inspection, Trace};
use yellowline::rules::{Cell, Kind};

const HEADINGS: [&str; 4] = ["Ticks to catch", "Turns made", "Off the line", "Path rebuilds"];

pub fn draw(canvas: &mut Canvas, panel: Rect, marks: &Marks, view: &BoardView) {
    canvas.rounded(panel, 8.0, canvas.theme.panel);
    let roomy = panel.height() > 480.0 && panel.width() > 300.0;
    let (font, line) = if roomy { (Font::BODY, 26.0) } else { (Font::SMALL, 18.0) };
    let mut rest = panel.inset(8.0, if roomy { 8.0 } else { 4.0 });
    draw_table(canvas, rest.cut_top(34.0 + Kind::ALL.len() as f32 * line), marks, font);
    rest.cut_top(line / 4.0);
    let words =
        rest.cut_bottom(5.0 * (line - 2.0) + if roomy { 3.0 } else { 2.0 } * font.height() + 2.0);
    match &marks.inspection {
        Some(inspection) => {
            draw_arithmetic(canvas, words.inset(4.0, 0.0), inspection, font, line - 2.0)
        }
        None => {
            let text = "The error term shows here while the line predator walks its path.";
            canvas.paragraph(words, Align::Centre, text, font, canvas.theme.faint_text);
        }
    }
    rest.cut_bottom(line / 4.0);
    draw_magnifier(canvas, rest, marks, view);
}

fn figures(trace: &Trace) -> [String; 4] {
    let or_dash = |figure: Option<u32>| figure.map_or("–".into(), |figure| figure.to_string());
    [
        or_dash(trace.caught_on),
        trace.turns.to_string(),
        format!("{:.2}", trace.off_line()),
        or_dash(trace.rebuilds),
    ]
}

fn draw_table(canvas: &mut Canvas, mut area: Rect, marks: &Marks, font: Font) {
    let theme = canvas.theme;
    let name_width = font.width("Interceptor") + 22.0;
    let column = (area.width() - name_width) / HEADINGS.len() as f32;
    let mut header = area.cut_top(34.0);
    header.cut_left(name_width);
    for heading in HEADINGS {
        canvas.paragraph(
            header.cut_left(column),
            Align::Centre,
            heading,
            Font::SMALL,
            theme.faint_text,
        );
    }
    let height = area.height() / Kind::ALL.len() as f32;
    for (index, kind) in Kind::ALL.into_iter().enumerate() {
        let mut row = area.cut_top(height);
        canvas.button(row, Action::Number(index), false);
        let mut name = row.cut_left(name_width);
        draw_cell(
            canvas,
            Cell::Predator(kind),
            &Setting::DIAGRAM,
            name.cut_left(20.0).centre(),
            18.0,
        );
        let trace = marks.experiment.traces.iter().find(|trace| trace.kind == kind);
        let color = if trace.is_some() { theme.text } else { theme.faint_text };
        canvas.text(name, Align::Left, &format!("{kind:?}"), font, color);
        let Some(trace) = trace else {
            let hint = format!("off: click, or press {}", index + 1);
            canvas.text(row, Align::Centre, &hint, Font::SMALL, theme.faint_text);
            continue;
        };
        for figure in figures(trace) {
            canvas.text(row.cut_left(column), Align::Centre, &figure, font.bold(), theme.text);
        }
    }
}

fn draw_magnifier(canvas: &mut Canvas, area: Rect, marks: &Marks, view: &BoardView) {
    let board = marks.experiment.chase.board();
    let hunter = board.predators().first().map_or(board.prey(), |predator| predator.at());
    let focus = marks.inspection.map_or(hunter, |inspection| inspection.step.tile);
    let rows = if marks.scene.exhibit == Exhibit::Pixels { 15.0 } else { 3.2 };
    let tile = (area.height() / rows).clamp(8.0, 72.0);
    let projection = Projection::new(area, middle(focus), tile, canvas.scale);
    canvas.fill(area, canvas.theme.background);
    marks.draw_close_up(canvas, view, &projection);
    canvas.frame(area, 1.0, canvas.theme.raised);
}

fn draw_arithmetic(
    canvas: &mut Canvas,
    mut area: Rect,
    inspection: &Inspection,
    font: Font,
    line: f32,
) {
    let theme = canvas.theme;
    let Inspection { number, step, .. } = *inspection;
    let (n, sum, after) = (inspection.reach(), inspection.sum(), inspection.after());
    let mut header = area.cut_top(line);
    canvas.text(header.cut_right(52.0), Align::Right, "Drift", Font::SMALL, theme.faint_text);
    canvas.text(header.cut_right(52.0), Align::Right, "E", Font::SMALL, theme.faint_text);
    canvas.text(header, Align::Left, &format!("Step {number} of {n}"), font.bold(), theme.text);

    let mut row = |label: &str, error: Option<i64>, color| {
        let mut rect = area.cut_top(line);
        if let Some(error) = error {
            let drift = inspection.drift(error).replace('-', "−");
            canvas.text(rect.cut_right(52.0), Align::Right, &drift, font, color);
            canvas.text(
                rect.cut_right(52.0),
                Align::Right,
                &error.to_string().replace('-', "−"),
                font.bold(),
                theme.text,
            );
        }
        canvas.text(rect, Align::Left, label, font, theme.text);
    };
    row("Before", Some(step.before), theme.faint_text);
    row(&format!("Add 2 × {} = {}", step.added / 2, step.added), Some(sum), theme.good);
    if step.removed > 0 {
        row("Reached 0? Yes: step across too", None, theme.text);
        row(&format!("Take off 2 × {n} = {}", step.removed), Some(after), theme.faint_text);
    } else {
        row("Reached 0? No: straight on", None, theme.text);
        row("Nothing comes off", Some(after), theme.faint_text);
    }
    canvas.paragraph(area, Align::Left, &inspection.sentence(), font, theme.faint_text);
}
