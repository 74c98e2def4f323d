//! The characters of a row.

use crate::rules::{Cell, Kind, Tile};

/// The character that stands for `cell` in level text.
pub fn glyph(cell: Cell) -> char {
    match cell {
        Cell::Empty(Tile::Floor) => '.',
        Cell::Empty(Tile::Wall) => '#',
        Cell::Empty(Tile::Pit) => 'O',
        Cell::Empty(Tile::Berry) => '*',
        Cell::Empty(Tile::Exit) => '>',
        Cell::Prey => '@',
        Cell::Predator(Kind::Line) => 'L',
        Cell::Predator(Kind::Simple) => 'S',
        Cell::Predator(Kind::Interceptor) => 'I',
        Cell::Predator(Kind::Tracker) => 'T',
    }
}

/// What `symbol` stands for, in either letter case.
pub(super) fn cell(symbol: char) -> Option<Cell> {
    Cell::all().find(|&cell| glyph(cell) == symbol.to_ascii_uppercase())
}
