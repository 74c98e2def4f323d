//! The characters of a row.

use crate::rules::Cell;
use std::sync::LazyLock;

/// The character that stands for `cell` in level text.
pub fn glyph(cell: Cell) -> char {
    match cell {
        Cell::Empty(tile) => tile.ground().glyph,
        Cell::Prey => '@',
        Cell::Predator(kind) => kind.glyph(),
    }
}

/// What `symbol` stands for, in either letter case.
pub(super) fn cell(symbol: char) -> Option<Cell> {
    // A table, since a pack can have millions of tiles.
    static BY_CODE: LazyLock<Vec<Option<Cell>>> = LazyLock::new(|| {
        let cell = |symbol: char| Cell::all().find(|&it| glyph(it) == symbol.to_ascii_uppercase());
        ('\0'..='\x7f').map(cell).collect()
    });
    *BY_CODE.get(symbol as usize)?
}
