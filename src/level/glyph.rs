//! The character that stands for each tile and piece in a row of level text.

use crate::rules::Cell;
use std::sync::LazyLock;

/// The character that stands for `cell` in level text.
pub fn glyph(cell: Cell) -> char {
    match cell {
        Cell::Empty(tile) => tile.info().glyph,
        Cell::Prey => '@',
        Cell::Predator(kind) => kind.glyph(),
    }
}

/// The tile or piece that `symbol` stands for, in either letter case.
pub(super) fn parse_cell(symbol: char) -> Option<Cell> {
    // A lookup table, since a pack can have millions of tiles.
    static BY_ASCII_CODE: LazyLock<Vec<Option<Cell>>> = LazyLock::new(|| {
        let cell =
            |symbol: char| Cell::all().find(|&cell| glyph(cell) == symbol.to_ascii_uppercase());
        ('\0'..='\x7f').map(cell).collect()
    });
    *BY_ASCII_CODE.get(symbol as usize)?
}
