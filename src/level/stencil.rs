//! Boards as rows of level text.

use super::glyph::glyph;
use crate::rules::{Board, Cell, Emblem, Grid, Pos, Tile};
use std::sync::Arc;

/// The board as rows of level text. A predator on the prey hides it.
pub fn picture(board: &Board) -> String {
    let mut text = Vec::new();
    Stencil::new(board.terrain().grid(), "\n").write_board(board, &mut text);
    text.push(b'\n');
    String::from_utf8(text).expect("glyphs are ASCII")
}

/// The rows of a grid, written once. Each board on that grid then costs only a copy and its pieces.
pub struct Stencil {
    grid: Arc<Grid>,
    text: Vec<u8>,
    /// From the start of one row to that of the next.
    stride: usize,
}

impl Stencil {
    /// With `separator` between the rows.
    pub fn new(grid: &Arc<Grid>, separator: &str) -> Self {
        let stride = grid.width() as usize + separator.len();
        let glyphs = Tile::ALL.map(|it| glyph(Cell::Empty(it)) as u8);
        let mut text = Vec::with_capacity(stride * grid.height() as usize);
        for y in 0..grid.height() {
            text.extend(grid.row(y).iter().map(|&tile| glyphs[tile as usize]));
            text.extend(separator.as_bytes());
        }
        text.truncate(text.len() - separator.len());
        Self { grid: grid.clone(), text, stride }
    }

    /// Whether `board` is on its grid, as every board that it writes must be.
    pub fn fits(&self, board: &Board) -> bool {
        self.grid == *board.terrain().grid()
    }

    /// Adds the rows of `board` to `out`.
    pub fn write_board(&self, board: &Board, out: &mut Vec<u8>) {
        let (terrain, predators) = (board.terrain(), board.predators().iter());
        let gates = Emblem::ALL.into_iter().flat_map(|emblem| self.grid.find(emblem.gate()));
        let changed = terrain.cleared().chain(terrain.pushed().iter().copied()).chain(gates);
        let tiles = changed.map(|at| (at, Cell::Empty(terrain.get(at))));
        let creatures = [(board.prey(), Cell::Prey)]
            .into_iter()
            .chain(predators.map(|it| (it.at(), Cell::Predator(it.kind()))));
        self.write(tiles.chain(creatures), out);
    }

    /// The same with the prey, the predators and the crates lifted off, and every gate shown.
    pub fn write_ground(&self, board: &Board, out: &mut Vec<u8>) {
        let bare = board.terrain().cleared().chain(self.grid.find(Tile::Crate));
        self.write(bare.map(|at| (at, Cell::Empty(Tile::Floor))), out);
    }

    fn write(&self, changes: impl Iterator<Item = (Pos, Cell)>, out: &mut Vec<u8>) {
        let start = out.len();
        out.extend(&self.text);
        for (at, cell) in changes {
            out[start + at.y as usize * self.stride + at.x as usize] = glyph(cell) as u8;
        }
    }
}
