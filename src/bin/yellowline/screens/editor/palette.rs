//! The tools to choose from: a list with names and keys, or on a phone a grid of pictures.

use super::action::{Action, BrushAction};
use super::brush::{name, tools};
use crate::draw::board::{Biome, draw_cell};
use crate::draw::paint::{Align, Canvas, Font, FormFactor, Rect, TOUCH_TARGET};
use crate::input::shortcut;
use glam::vec2;
use yellowline::rules::Cell;

const PORTRAIT_ROWS: usize = 2;
const LANDSCAPE_COLUMNS: usize = 3;

/// Cuts the palette's rectangle out of `area`, and returns it.
pub fn cut_from(area: &mut Rect, form_factor: FormFactor) -> Rect {
    match form_factor {
        FormFactor::Desktop => area.cut_left(156.0).cut_left(148.0).inset(0.0, 4.0),
        FormFactor::Portrait => {
            area.cut_bottom(PORTRAIT_ROWS as f32 * TOUCH_TARGET + 6.0).inset(0.0, 3.0)
        }
        FormFactor::Landscape => {
            area.cut_left(LANDSCAPE_COLUMNS as f32 * TOUCH_TARGET).inset(0.0, 3.0)
        }
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, selected: Cell, biome: &Biome) {
    let count = tools().count();
    let columns = match canvas.form_factor {
        FormFactor::Desktop => return draw_list(canvas, area, selected, biome),
        FormFactor::Portrait => count.div_ceil(PORTRAIT_ROWS),
        FormFactor::Landscape => LANDSCAPE_COLUMNS,
    };
    let rows = count.div_ceil(columns);
    let largest = vec2(columns as f32, rows as f32) * (TOUCH_TARGET + 12.0);
    let grid = Rect::around(area.centre(), area.size().min(largest));
    canvas.rounded(grid.inset(-1.0, -1.0), 12.0, canvas.theme.panel);
    for (index, cell) in tools().enumerate() {
        let rect = grid.cell(index, columns, rows);
        canvas.button(rect, Action::Brush(BrushAction::SelectTool(index)));
        if cell == selected {
            canvas.rounded(rect, 11.0, canvas.theme.gold);
            canvas.rounded(rect.inset(2.0, 2.0), 9.0, canvas.theme.raised);
        }
        draw_cell(canvas, cell, biome, rect.centre(), 28.0);
    }
}

fn draw_list(canvas: &mut Canvas, mut area: Rect, selected: Cell, biome: &Biome) {
    let theme = canvas.theme;
    let height = (area.height() / tools().count() as f32).min(46.0);
    area = area.cut_top(height * tools().count() as f32);
    canvas.rounded(area.inset(-4.0, -4.0), 12.0, theme.panel);
    for (index, cell) in tools().enumerate() {
        let rect = area.cut_top(height).inset(0.0, 1.0);
        canvas.selectable_button(
            rect,
            Action::Brush(BrushAction::SelectTool(index)),
            cell == selected,
        );
        let mut line = rect.inset(6.0, 0.0);
        let side = (height - 8.0).min(32.0);
        draw_cell(canvas, cell, biome, line.cut_left(side).centre(), side);
        let key = shortcut::NUMBER_KEYS.get(index).map(|key| key.to_string()).unwrap_or_default();
        canvas.text(line.cut_right(10.0), Align::Right, &key, Font::SMALL, theme.faint_text);
        line.cut_left(8.0);
        let font = if cell == selected { Font::BODY.bold() } else { Font::BODY };
        canvas.text(line, Align::Left, &name(cell), font, theme.text);
    }
}
