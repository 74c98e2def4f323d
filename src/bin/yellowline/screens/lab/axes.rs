//! The coordinates along the top and the left of the board.

use crate::draw::board::Projection;
use crate::draw::paint::{Align, Canvas, Font, Rect};
use glam::vec2;
use yellowline::rules::{Grid, Pos};

/// The gap between the tiles and an axis, which the board's rim takes.
const CLEARANCE: f32 = 7.0;

fn widest_label(grid: &Grid, font: Font) -> f32 {
    font.width(&"0".repeat(grid.width().max(grid.height()).to_string().len())) + 4.0
}

/// What is left of `area` for the board, once the axes have their room.
pub fn leave_room(mut area: Rect, grid: &Grid) -> Rect {
    area.cut_left(widest_label(grid, Font::SMALL));
    area.cut_top(Font::SMALL.height());
    area
}

/// Draws both axes. The coordinates of the `highlighted` tile stand out, and other labels give way
/// to them.
pub fn draw(canvas: &mut Canvas, projection: &Projection, grid: &Grid, highlighted: Pos) {
    let Some(shown) = projection.board_rect(grid).overlap(projection.area) else { return };
    let (theme, font) = (canvas.theme, Font::SMALL);
    let label = vec2(widest_label(grid, font), font.height());
    let corner = (shown.min - CLEARANCE).max(projection.area.min) - label;
    let top = Rect::new(vec2(shown.min.x, corner.y), vec2(shown.width(), label.y));
    let left = Rect::new(vec2(corner.x, shown.min.y), vec2(label.x, shown.height()));
    for (axis, strip, count, highlighted) in
        [(0, top, grid.width(), highlighted.x), (1, left, grid.height(), highlighted.y)]
    {
        canvas.rounded(strip.inset(-1.0, -1.0), 7.0, theme.panel.faded(0.9));
        let place = |number: i32| {
            let mut centre = strip.centre();
            centre[axis] = projection.centre(Pos::new(number, number))[axis];
            Rect::around(centre, label)
        };
        let has_room = |every: &usize| *every as f32 * projection.tile >= label[axis];
        let every = [1, 2, 5, 10, 20, 50, 100, 200, 500].into_iter().find(has_room).unwrap_or(1000);
        let others =
            (0..count).step_by(every).filter(|&it| place(it).overlap(place(highlighted)).is_none());
        for number in others.chain([highlighted]).filter(|&it| strip.contains(place(it).centre())) {
            if number == highlighted {
                canvas.rounded(place(number), 6.0, theme.gold);
            }
            let color = if number == highlighted { theme.panel } else { theme.faint_text };
            canvas.text(place(number), Align::Centre, &number.to_string(), font, color);
        }
    }
}
