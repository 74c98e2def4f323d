//! Where the lab's parts go: the board above the table, and the card beside both.

use super::axes;
use crate::paint::{Font, Rect};
use yellowline::rules::Grid;

const GAP: f32 = 6.0;

#[derive(Default)]
pub struct LabLayout {
    pub board: Rect,
    pub roster: Rect,
    pub card: Rect,
    pub is_roomy: bool,
}

impl LabLayout {
    /// The table has `lines`, and the board's axes are those of `grid`.
    pub fn new(mut area: Rect, lines: usize, grid: &Grid) -> Self {
        let mut layout =
            Self { is_roomy: area.width() >= 860.0 && area.height() >= 480.0, ..Self::default() };
        // The plates of the heading reach this far into the margins too.
        area = area.inset(-8.0, 1.0);
        let width = if layout.is_roomy { 350.0 } else { (area.width() * 0.38).clamp(212.0, 280.0) };
        layout.card = area.cut_right(width);
        area.cut_right(GAP);
        layout.roster = area.cut_bottom(lines as f32 * layout.line() + GAP);
        area.cut_bottom(GAP / 2.0);
        layout.board = axes::leave_room(area, grid);
        layout
    }

    pub fn font(&self) -> Font {
        if self.is_roomy { Font::BODY } else { Font::SMALL }
    }

    /// The height of a row of the table.
    pub fn line(&self) -> f32 {
        if self.is_roomy { 26.0 } else { 18.0 }
    }
}
