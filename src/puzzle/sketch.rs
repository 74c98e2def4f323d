//! The first draft of a puzzle: a cast, strewn over a board.

use super::Difficulty;
use super::edit::{FLOOR, WALL, anywhere};
use crate::random::Random;
use crate::rules::Kind::{Charger, Interceptor, Line, Simple, Tracker};
use crate::rules::Tile::{Berry, Crate, Pit, SunGate, SunPlate};
use crate::rules::{Cell, Direction, Grid, Kind, Pos, Setup, Tile};
use std::iter::repeat_n;

/// The pieces of a puzzle, besides the prey and the exit.
#[derive(Clone, Copy)]
pub(super) struct Cast {
    predators: &'static [Kind],
    props: &'static [Tile],
    /// What stands in the only way to the exit.
    door: Option<Tile>,
}

const fn open(predators: &'static [Kind], props: &'static [Tile]) -> Cast {
    Cast { predators, props, door: None }
}

const fn behind(door: Tile, predators: &'static [Kind], props: &'static [Tile]) -> Cast {
    Cast { predators, props, door: Some(door) }
}

/// A few pieces make few positions, and so can only be easy. A tracker is seldom outrun, so it
/// always comes with something to stop it.
const SMALL: [Cast; 10] = [
    open(&[Line], &[]),
    open(&[Simple], &[Berry]),
    open(&[Interceptor], &[]),
    open(&[Line, Line], &[]),
    open(&[Line, Simple], &[Pit]),
    open(&[Line], &[Crate]),
    open(&[Charger, Line], &[]),
    open(&[Tracker, Line], &[]),
    behind(Pit, &[Line], &[]),
    behind(SunGate, &[Line], &[SunPlate]),
];
const MIDDLING: [Cast; 10] = [
    open(&[Line], &[Crate, Berry]),
    open(&[Interceptor], &[Berry, Berry]),
    open(&[Line, Simple], &[Berry]),
    open(&[Line, Interceptor], &[Pit, Berry]),
    open(&[Tracker, Line], &[Berry]),
    open(&[Charger, Simple], &[Berry]),
    behind(Pit, &[Line, Simple], &[]),
    behind(SunGate, &[Line], &[SunPlate, Berry]),
    behind(SunGate, &[Simple], &[SunPlate, Crate]),
    behind(SunGate, &[Charger], &[SunPlate]),
];
const LARGE: [Cast; 10] = [
    open(&[Line, Simple], &[Crate, Berry]),
    open(&[Interceptor], &[Crate, Berry, Berry]),
    open(&[Line, Interceptor], &[Berry, Berry]),
    open(&[Line, Line], &[Crate, Berry]),
    open(&[Charger, Line], &[Crate, Berry]),
    behind(Pit, &[Line, Interceptor], &[Crate]),
    behind(Pit, &[Charger, Line], &[Berry]),
    behind(SunGate, &[Line], &[SunPlate, Crate, Berry]),
    behind(SunGate, &[Line, Simple], &[SunPlate, Berry]),
    behind(SunGate, &[Charger, Line], &[SunPlate]),
];

impl Cast {
    pub fn any(difficulty: Difficulty, random: &mut Random) -> Self {
        random.pick(match difficulty {
            Difficulty::Easy => &SMALL,
            Difficulty::Medium => &MIDDLING,
            Difficulty::Hard | Difficulty::Fiendish => &LARGE,
        })
    }

    /// The cast and some walls, at random places on `grid`. Often it cannot be won.
    pub fn sketch(self, grid: Grid, random: &mut Random) -> Setup {
        let (walls, prey) = (grid.area() / 7, anywhere(&grid, random));
        let mut setup = Setup::new(grid, prey);
        let exit = scatter(&mut setup, Cell::Empty(Tile::Exit), random);
        if let Some(door) = self.door {
            let sides = Direction::ALL.map(|way| exit + way.offset());
            let sides = Vec::from_iter(sides.into_iter().filter(|&at| setup.cell(at) == FLOOR));
            sides.iter().for_each(|&at| _ = setup.put(at, WALL));
            setup.put(random.pick(&sides), Cell::Empty(door));
        }
        let predators = self.predators.iter().map(|&kind| Cell::Predator(kind));
        let props = self.props.iter().map(|&tile| Cell::Empty(tile));
        for cell in predators.chain(props).chain(repeat_n(WALL, walls)) {
            scatter(&mut setup, cell, random);
        }
        setup
    }
}

/// Puts `cell` on a random tile of floor, and tells where.
fn scatter(setup: &mut Setup, cell: Cell, random: &mut Random) -> Pos {
    let free: Vec<Pos> = setup.grid().places().filter(|&at| setup.cell(at) == FLOOR).collect();
    let at = random.pick(&free);
    setup.put(at, cell);
    at
}
