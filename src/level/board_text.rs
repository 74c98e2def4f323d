//! Writes a board in the middle of a game as rows of level text.

use super::glyph::glyph;
use crate::rules::{Board, Cell, GateSymbol, Grid, Pos, Tile};

/// The [rows of the board](board_rows) as one text, with a newline after each.
pub fn board_text(board: &Board) -> String {
    board_rows(board).join("\n") + "\n"
}

/// The board as it is now, in rows of level text. A predator on the prey hides the prey.
pub fn board_rows(board: &Board) -> Vec<String> {
    let (terrain, grid) = (board.terrain(), board.terrain().grid());
    let gates = GateSymbol::ALL.into_iter().flat_map(|symbol| grid.find(symbol.gate()));
    let changed = terrain.cleared().chain(terrain.pushed().iter().copied()).chain(gates);
    let tiles = changed.map(|at| (at, Cell::Empty(terrain.get(at))));
    let predators =
        board.predators().iter().map(|predator| (predator.at(), Cell::Predator(predator.kind())));
    rows_with_changes(grid, tiles.chain([(board.prey(), Cell::Prey)]).chain(predators))
}

/// What lies under the pieces: the rows without the prey, the predators and the crates, and with
/// every gate shown, open or shut.
pub fn ground_rows(board: &Board) -> Vec<String> {
    let (terrain, grid) = (board.terrain(), board.terrain().grid());
    let floor = terrain.cleared().chain(grid.find(Tile::Crate));
    rows_with_changes(grid, floor.map(|at| (at, Cell::Empty(Tile::Floor))))
}

/// The rows of the starting `grid`, with `changes` written over them in order.
fn rows_with_changes(grid: &Grid, changes: impl Iterator<Item = (Pos, Cell)>) -> Vec<String> {
    let glyphs = Tile::ALL.map(|tile| glyph(Cell::Empty(tile)) as u8);
    let row = |y| grid.row(y).iter().map(|&tile| glyphs[tile as usize]).collect();
    let mut rows: Vec<Vec<u8>> = (0..grid.height()).map(row).collect();
    for (at, cell) in changes {
        rows[at.y as usize][at.x as usize] = glyph(cell) as u8;
    }
    rows.into_iter().map(|row| String::from_utf8(row).expect("glyphs are ASCII")).collect()
}
