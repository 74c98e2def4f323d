//! The starting position of a level: its grid, and where the prey and the predators begin.

use super::{Grid, Kind, Pos, Tile};
use std::sync::Arc;

/// A predator's kind and starting place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spawn {
    /// How it chases.
    pub kind: Kind,
    /// Where it starts.
    pub at: Pos,
}

/// What one tile of a [`Setup`] holds, which is one character of level text. The prey and the
/// predators always start on floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// A tile with nobody on it.
    Empty(Tile),
    /// The prey.
    Prey,
    /// A predator.
    Predator(Kind),
}

impl Cell {
    /// Everything a place can hold: the tiles, the prey, and then the predators.
    pub fn all() -> impl Iterator<Item = Self> {
        let tiles = Tile::ALL.map(Self::Empty);
        tiles.into_iter().chain([Self::Prey]).chain(Kind::ALL.map(Self::Predator))
    }
}

/// The start of a game: a grid, exactly one prey, and predators in reading order.
///
/// Every setup can be written as level text, because [`Setup::put`] keeps it legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    grid: Arc<Grid>,
    prey: Pos,
    spawns: Vec<Spawn>,
}

impl Setup {
    /// The most predators a setup can hold.
    pub const MAX_PREDATORS: usize = 10_000;

    /// A setup with the prey alone on `grid`. The prey is put on the tile nearest to `prey`, which
    /// becomes floor.
    pub fn new(mut grid: Grid, prey: Pos) -> Self {
        let prey = grid.clamp(prey);
        grid.set(prey, Tile::Floor);
        Self { grid: Arc::new(grid), prey, spawns: Vec::new() }
    }

    /// The tiles.
    pub fn grid(&self) -> &Arc<Grid> {
        &self.grid
    }

    /// Where the prey starts.
    pub fn prey(&self) -> Pos {
        self.prey
    }

    /// The predators, in reading order.
    pub fn spawns(&self) -> &[Spawn] {
        &self.spawns
    }

    /// What `pos` holds.
    pub fn cell(&self, pos: Pos) -> Cell {
        match self.find_spawn(pos) {
            Ok(index) => Cell::Predator(self.spawns[index].kind),
            Err(_) if pos == self.prey => Cell::Prey,
            Err(_) => Cell::Empty(self.grid.get(pos)),
        }
    }

    /// Puts `cell` at `pos` in place of what was there. Putting the prey moves it.
    ///
    /// Returns `false` and changes nothing if `pos` is outside the grid, holds the prey or holds
    /// `cell` already, or if there would be more than [`Setup::MAX_PREDATORS`].
    pub fn put(&mut self, pos: Pos, cell: Cell) -> bool {
        if !self.grid.contains(pos) || pos == self.prey || self.cell(pos) == cell {
            return false;
        }
        match (self.find_spawn(pos), cell) {
            (Ok(index), Cell::Predator(kind)) => self.spawns[index].kind = kind,
            (Ok(index), _) => _ = self.spawns.remove(index),
            (Err(_), Cell::Predator(_)) if self.spawns.len() == Self::MAX_PREDATORS => {
                return false;
            }
            (Err(index), Cell::Predator(kind)) => {
                self.spawns.insert(index, Spawn { kind, at: pos })
            }
            (Err(_), _) => {}
        }
        if cell == Cell::Prey {
            self.prey = pos;
        }
        let tile = if let Cell::Empty(tile) = cell { tile } else { Tile::Floor };
        if self.grid.get(pos) != tile {
            Arc::make_mut(&mut self.grid).set(pos, tile);
        }
        true
    }

    fn find_spawn(&self, pos: Pos) -> Result<usize, usize> {
        self.spawns.binary_search_by_key(&pos, |spawn| spawn.at)
    }
}
