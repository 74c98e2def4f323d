//! The characters of a row.

use crate::rules::Cell;

/// The character that stands for `cell` in level text.
pub fn glyph(cell: Cell) -> char {
    match cell {
        Cell::Empty(tile) => tile.ground().glyph,
        Cell::Prey => '@',
        Cell::Predator(kind) => kind.breed().glyph,
    }
}

/// What `symbol` stands for, in either letter case.
pub(super) fn cell(symbol: char) -> Option<Cell> {
    Cell::all().find(|&cell| glyph(cell) == symbol.to_ascii_uppercase())
}
