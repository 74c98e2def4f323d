//! The generator's starting point: a set of pieces and some walls, placed at random.

use super::Difficulty;
use super::edit::{FLOOR, WALL, random_tile};
use crate::random::Random;
use crate::rules::Kind::{Charger, Interceptor, Line, Simple, Tracker};
use crate::rules::Tile::{Berry, Crate, Pit, SunGate, SunPlate};
use crate::rules::{Cell, Direction, Grid, Kind, Pos, Setup, Tile};
use std::iter::repeat_n;

/// The pieces of a puzzle, besides the prey and the exit.
#[derive(Clone, Copy)]
pub(super) struct PieceSet {
    predators: &'static [Kind],
    tiles: &'static [Tile],
    /// The pit or gate that blocks the only way to the exit, if any.
    barrier: Option<Tile>,
}

const fn with_open_exit(predators: &'static [Kind], tiles: &'static [Tile]) -> PieceSet {
    PieceSet { predators, tiles, barrier: None }
}

const fn with_exit_behind(
    barrier: Tile,
    predators: &'static [Kind],
    tiles: &'static [Tile],
) -> PieceSet {
    PieceSet { predators, tiles, barrier: Some(barrier) }
}

/// The sets for easy puzzles. Few pieces make few positions, so these could not be hard. A tracker
/// can seldom be outrun, so it always comes with a second predator to crash into.
const SMALL: [PieceSet; 10] = [
    with_open_exit(&[Line], &[]),
    with_open_exit(&[Simple], &[Berry]),
    with_open_exit(&[Interceptor], &[]),
    with_open_exit(&[Line, Line], &[]),
    with_open_exit(&[Line, Simple], &[Pit]),
    with_open_exit(&[Line], &[Crate]),
    with_open_exit(&[Charger, Line], &[]),
    with_open_exit(&[Tracker, Line], &[]),
    with_exit_behind(Pit, &[Line], &[]),
    with_exit_behind(SunGate, &[Line], &[SunPlate]),
];
const MEDIUM: [PieceSet; 10] = [
    with_open_exit(&[Line], &[Crate, Berry]),
    with_open_exit(&[Interceptor], &[Berry, Berry]),
    with_open_exit(&[Line, Simple], &[Berry]),
    with_open_exit(&[Line, Interceptor], &[Pit, Berry]),
    with_open_exit(&[Tracker, Line], &[Berry]),
    with_open_exit(&[Charger, Simple], &[Berry]),
    with_exit_behind(Pit, &[Line, Simple], &[]),
    with_exit_behind(SunGate, &[Line], &[SunPlate, Berry]),
    with_exit_behind(SunGate, &[Simple], &[SunPlate, Crate]),
    with_exit_behind(SunGate, &[Charger], &[SunPlate]),
];
const LARGE: [PieceSet; 10] = [
    with_open_exit(&[Line, Simple], &[Crate, Berry]),
    with_open_exit(&[Interceptor], &[Crate, Berry, Berry]),
    with_open_exit(&[Line, Interceptor], &[Berry, Berry]),
    with_open_exit(&[Line, Line], &[Crate, Berry]),
    with_open_exit(&[Charger, Line], &[Crate, Berry]),
    with_exit_behind(Pit, &[Line, Interceptor], &[Crate]),
    with_exit_behind(Pit, &[Charger, Line], &[Berry]),
    with_exit_behind(SunGate, &[Line], &[SunPlate, Crate, Berry]),
    with_exit_behind(SunGate, &[Line, Simple], &[SunPlate, Berry]),
    with_exit_behind(SunGate, &[Charger, Line], &[SunPlate]),
];

impl PieceSet {
    pub fn random(difficulty: Difficulty, random: &mut Random) -> Self {
        random.pick(match difficulty {
            Difficulty::Easy => &SMALL,
            Difficulty::Medium => &MEDIUM,
            Difficulty::Hard | Difficulty::Fiendish => &LARGE,
        })
    }

    /// The pieces and some walls, at random places on `grid`. Often the result cannot be won.
    pub fn random_layout(self, grid: Grid, random: &mut Random) -> Setup {
        let (walls, prey) = (grid.area() / 7, random_tile(&grid, random));
        let mut setup = Setup::new(grid, prey);
        let exit = scatter(&mut setup, Cell::Empty(Tile::Exit), random);
        if let Some(barrier) = self.barrier {
            let sides = Direction::ALL.map(|way| exit + way.offset());
            let sides = Vec::from_iter(sides.into_iter().filter(|&at| setup.cell(at) == FLOOR));
            sides.iter().for_each(|&at| _ = setup.put(at, WALL));
            setup.put(random.pick(&sides), Cell::Empty(barrier));
        }
        let predators = self.predators.iter().map(|&kind| Cell::Predator(kind));
        let tiles = self.tiles.iter().map(|&tile| Cell::Empty(tile));
        for cell in predators.chain(tiles).chain(repeat_n(WALL, walls)) {
            scatter(&mut setup, cell, random);
        }
        setup
    }
}

/// Puts `cell` on a random floor tile, and returns that tile.
fn scatter(setup: &mut Setup, cell: Cell, random: &mut Random) -> Pos {
    let free: Vec<Pos> = setup.grid().places().filter(|&at| setup.cell(at) == FLOOR).collect();
    let at = random.pick(&free);
    setup.put(at, cell);
    at
}
