//! Small random changes to a setup.

use crate::random::Random;
use crate::rules::{Cell, Grid, Pos, Setup, Tile};

pub(super) const FLOOR: Cell = Cell::Empty(Tile::Floor);
pub(super) const WALL: Cell = Cell::Empty(Tile::Wall);

/// Builds, removes or shifts one wall, or moves one piece. It may happen to change nothing.
pub(super) fn edit(setup: &mut Setup, random: &mut Random) {
    if random.below(4) == 0 {
        let pieces: Vec<Pos> =
            setup.grid().places().filter(|&at| is_piece(setup.cell(at))).collect();
        let from = random.pick(&pieces);
        let to = match random.below(2) {
            0 => beside(from, random),
            _ => anywhere(setup.grid(), random),
        };
        return carry(setup, from, to);
    }
    let at = anywhere(setup.grid(), random);
    match setup.cell(at) {
        FLOOR => _ = setup.put(at, WALL),
        WALL if random.below(4) > 0 => _ = setup.put(at, FLOOR),
        _ => carry(setup, at, beside(at, random)),
    }
}

/// Puts `cell` on a random tile of floor, if there is one.
pub(super) fn scatter(setup: &mut Setup, cell: Cell, random: &mut Random) {
    let free: Vec<Pos> = setup.grid().places().filter(|&at| setup.cell(at) == FLOOR).collect();
    if !free.is_empty() {
        setup.put(random.pick(&free), cell);
    }
}

pub(super) fn anywhere(grid: &Grid, random: &mut Random) -> Pos {
    Pos::new(random.within(0..=grid.width() - 1), random.within(0..=grid.height() - 1))
}

/// Whether `cell` is anything but floor and wall.
pub(super) fn is_piece(cell: Cell) -> bool {
    !matches!(cell, FLOOR | WALL)
}

fn beside(at: Pos, random: &mut Random) -> Pos {
    at + Pos::new(random.within(-1..=1), random.within(-1..=1))
}

/// Moves what stands at `from`, unless that would cover a piece.
fn carry(setup: &mut Setup, from: Pos, to: Pos) {
    if !is_piece(setup.cell(to)) && setup.put(to, setup.cell(from)) {
        setup.put(from, FLOOR);
    }
}
