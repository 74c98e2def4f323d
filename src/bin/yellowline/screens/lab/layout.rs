//! Where the Lab's parts go: the board above the table, and the explanation beside both. On a phone
//! the table and the explanation take turns in one place.

use super::axes;
use crate::draw::paint::{Font, FormFactor, Rect, TOUCH_TARGET};
use yellowline::rules::Grid;

const GAP: f32 = 6.0;

#[derive(Default)]
pub struct LabLayout {
    pub whole: Rect,
    pub board: Rect,
    pub table: Rect,
    pub explanation: Rect,
    /// Whether the window is large enough for the larger font.
    pub is_roomy: bool,
    /// The height of a row of the table, which on a phone is more than its line needs.
    pub row_height: f32,
}

impl LabLayout {
    /// Lays out `area` for a table of `lines`, and a board with the axes of `grid`.
    pub fn new(mut area: Rect, form_factor: FormFactor, lines: usize, grid: &Grid) -> Self {
        let mut layout = Self {
            whole: area,
            is_roomy: area.width() >= 860.0 && area.height() >= 480.0,
            ..Self::default()
        };
        if form_factor.is_compact() {
            layout.explanation = match form_factor {
                FormFactor::Portrait => area.cut_bottom((area.height() * 0.45).clamp(198.0, 340.0)),
                _ => area.cut_right((area.width() * 0.42).clamp(244.0, 350.0)),
            };
            layout.row_height =
                ((layout.explanation.height() - GAP) / lines as f32).min(TOUCH_TARGET);
            layout.table = layout.explanation;
            layout.board = axes::leave_room(area, grid);
            return layout;
        }
        layout.row_height = layout.line_height();
        // The heading's panels reach this far into the margins too.
        area = area.inset(-8.0, 1.0);
        let width = if layout.is_roomy { 350.0 } else { (area.width() * 0.38).clamp(212.0, 280.0) };
        layout.explanation = area.cut_right(width);
        area.cut_right(GAP);
        layout.table = area.cut_bottom(lines as f32 * layout.line_height() + GAP);
        area.cut_bottom(GAP / 2.0);
        layout.board = axes::leave_room(area, grid);
        layout
    }

    pub fn font(&self) -> Font {
        if self.is_roomy { Font::BODY } else { Font::SMALL }
    }

    /// The height of a line of the table.
    pub fn line_height(&self) -> f32 {
        if self.is_roomy { 26.0 } else { 18.0 }
    }
}
