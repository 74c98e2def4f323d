//! Small edits to a level. The generator makes them at random, and `harden` suggests them.
//!
//! A *piece* here is anything but floor and wall: the prey, a predator, a berry, a pit and so on.

use crate::random::Random;
use crate::rules::{Cell, Grid, Pos, Setup, Tile};

pub(super) const FLOOR: Cell = Cell::Empty(Tile::Floor);
pub(super) const WALL: Cell = Cell::Empty(Tile::Wall);

/// One small change to a setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Replaces what a tile holds.
    Put {
        /// The tile.
        at: Pos,
        /// What the tile will hold.
        cell: Cell,
    },
    /// Moves what one tile holds to another, and leaves floor behind.
    Carry {
        /// Where it was.
        from: Pos,
        /// Where it goes.
        to: Pos,
    },
}

impl Edit {
    /// The tile on which something new appears.
    pub fn place(self) -> Pos {
        let (Self::Put { at, .. } | Self::Carry { to: at, .. }) = self;
        at
    }

    /// Makes the change, and returns whether it did anything. It never overwrites a piece.
    pub fn apply(self, setup: &mut Setup) -> bool {
        match self {
            _ if is_piece(setup.cell(self.place())) => false,
            Self::Put { at, cell } => setup.put(at, cell),
            Self::Carry { from, to } => setup.put(to, setup.cell(from)) && setup.put(from, FLOOR),
        }
    }

    /// A random edit, which builds, removes or shifts one wall, or moves one piece.
    pub(super) fn random(setup: &Setup, random: &mut Random) -> Self {
        if random.below(3) == 0 {
            let from = random.pick(&pieces(setup));
            let to = match random.below(2) {
                0 => random_neighbour(from, random),
                _ => random_tile(setup.grid(), random),
            };
            return Self::Carry { from, to };
        }
        let at = random_tile(setup.grid(), random);
        match setup.cell(at) {
            FLOOR => Self::Put { at, cell: WALL },
            WALL if random.below(4) > 0 => Self::Put { at, cell: FLOOR },
            _ => Self::Carry { from: at, to: random_neighbour(at, random) },
        }
    }
}

/// `setup` with floor at `pos`.
pub(super) fn without(setup: &Setup, pos: Pos) -> Setup {
    let mut fewer = setup.clone();
    fewer.put(pos, FLOOR);
    fewer
}

pub(super) fn random_tile(grid: &Grid, random: &mut Random) -> Pos {
    Pos::new(random.within(0..=grid.width() - 1), random.within(0..=grid.height() - 1))
}

/// The places that hold anything but floor and wall.
pub(super) fn pieces(setup: &Setup) -> Vec<Pos> {
    setup.grid().places().filter(|&at| is_piece(setup.cell(at))).collect()
}

fn is_piece(cell: Cell) -> bool {
    !matches!(cell, FLOOR | WALL)
}

fn random_neighbour(at: Pos, random: &mut Random) -> Pos {
    at + Pos::new(random.within(-1..=1), random.within(-1..=1))
}
