//! The tiles during a game: the level's grid, plus the changes that play has made to it.

use super::gates::Gates;
use super::key::KeyWriter;
use super::sight::is_blocked;
use super::tile_set::{TileSet, in_row};
use super::{GateSymbol, Grid, Happening, Pos, Tile};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// A level's grid, and what play has changed: berries, pits, crates and gates.
///
/// Copies share the grid, so the cost of a copy does not depend on the size of the board.
#[derive(Debug, Eq)]
pub struct Terrain {
    grid: Arc<Grid>,
    cleared: TileSet,
    pushed: Vec<Pos>,
    gates: Gates,
    /// Whether the grid has a crate or a gate. If not, only walls are ever solid, which is quicker
    /// to check.
    has_moving_parts: bool,
}

impl Terrain {
    pub(super) fn new(grid: Arc<Grid>) -> Self {
        let has_moving_parts =
            Tile::ALL.into_iter().any(|it| it != Tile::Wall && it.is_solid() && grid.count(it) > 0);
        Self {
            grid,
            cleared: TileSet::default(),
            pushed: Vec::new(),
            gates: Gates::default(),
            has_moving_parts,
        }
    }

    /// The tiles as they were at the start.
    #[inline]
    pub fn grid(&self) -> &Arc<Grid> {
        &self.grid
    }

    /// The tiles that have become floor, in reading order: berries that were taken, pits that were
    /// filled, and the starting tiles of crates that were pushed away.
    #[inline]
    pub fn cleared(&self) -> impl Iterator<Item = Pos> {
        self.cleared.iter()
    }

    /// The cleared tiles of row `y`, and then its pushed crates.
    pub fn changes_in_row(&self, y: i32) -> impl Iterator<Item = Pos> {
        self.cleared.row(y).chain(in_row(&self.pushed, y).iter().copied())
    }

    /// How many tiles are [cleared](Terrain::cleared) or hold a [pushed](Terrain::pushed) crate.
    pub(crate) fn changes(&self) -> usize {
        self.cleared.len() + self.pushed.len()
    }

    /// The crates that stand where the grid has none, in reading order.
    pub fn pushed(&self) -> &[Pos] {
        &self.pushed
    }

    /// Whether anything stands on a plate with this symbol.
    pub fn is_pressed(&self, symbol: GateSymbol) -> bool {
        self.gates.is_pressed(symbol)
    }

    /// The tile at `pos` now. A crate hides what it stands on, and an open gate is floor.
    #[inline]
    pub fn get(&self, pos: Pos) -> Tile {
        let tile = self.grid.get(pos);
        let may_have_changed = self.has_moving_parts || tile.info().can_be_cleared;
        if may_have_changed { self.with_changes(pos) } else { tile }
    }

    /// The tile at `pos`, with the changes of play looked up. This is kept out of [`Terrain::get`],
    /// so that the common case there is small enough to inline.
    #[inline(never)]
    fn with_changes(&self, pos: Pos) -> Tile {
        let tile = self.grid.get(pos);
        if self.has_moving_parts {
            if self.pushed.binary_search(&pos).is_ok() {
                return Tile::Crate;
            }
            if tile.gate_of().is_some_and(|symbol| self.gates.is_open(symbol, pos)) {
                return Tile::Floor;
            }
        }
        let is_gone = tile.info().can_be_cleared && self.cleared.contains(pos);
        if is_gone { Tile::Floor } else { tile }
    }

    /// Whether `pos`, which is at most one tile outside the grid, blocks a predator now.
    #[inline]
    pub(super) fn is_solid(&self, pos: Pos) -> bool {
        if self.has_moving_parts {
            self.with_changes(pos).is_solid()
        } else {
            self.grid.is_wall(pos)
        }
    }

    /// Whether a predator's step between these neighbours is blocked now.
    #[inline]
    pub(crate) fn blocks(&self, from: Pos, to: Pos) -> bool {
        is_blocked(from, to, |pos| self.is_solid(pos))
    }

    /// The tiles that may be solid or walkable now when the grid says they are not, or the reverse.
    pub(super) fn changed_passability(&self) -> impl Iterator<Item = Pos> {
        let cleared = self.cleared.iter().filter(|&pos| self.grid.get(pos) != Tile::Berry);
        cleared.chain(self.pushed.iter().copied()).chain(self.gates.open(&self.grid))
    }

    /// Writes the terrain's part of the solver's key.
    #[inline(always)]
    pub(super) fn write_key(&self, key: &mut KeyWriter) {
        // The grid is the same throughout a search, and the gates follow from the pieces.
        let Self { cleared, pushed, grid: _, gates: _, has_moving_parts: _ } = self;
        cleared.for_each(|pos| key.tile(pos));
        pushed.iter().for_each(|&pos| key.pushed_crate(pos));
    }

    /// Whether [`Terrain::update_gates`] could change anything. It cannot without a plate.
    #[inline]
    pub(super) fn has_gates_to_update(&self) -> bool {
        self.has_moving_parts && GateSymbol::ALL.iter().any(|it| self.grid.count(it.plate()) > 0)
    }

    pub(super) fn grid_mut(&mut self) -> &mut Grid {
        Arc::make_mut(&mut self.grid)
    }

    /// Makes a cleared tile what the grid says again.
    pub(super) fn restore(&mut self, pos: Pos) {
        self.cleared.remove(pos);
    }

    /// Turns the berry, pit or crate that the grid has at `pos` into floor.
    pub(super) fn clear(&mut self, pos: Pos) {
        self.cleared.insert(pos);
    }

    /// Moves a crate, which fills a pit. Crates are interchangeable, so one that reaches another's
    /// starting tile is stored as if that one had never moved. Equal positions then compare equal.
    pub(super) fn move_crate(&mut self, from: Pos, to: Pos) {
        match self.grid.get(from) {
            Tile::Crate => self.clear(from),
            _ => remove(&mut self.pushed, from),
        }
        match self.grid.get(to) {
            Tile::Crate => self.restore(to),
            _ if self.get(to) == Tile::Pit => self.clear(to),
            _ => insert(&mut self.pushed, to),
        }
    }

    /// Opens and shuts the gates according to where the crates and the `creatures` stand. Returns
    /// whether any changed.
    pub(super) fn update_gates(
        &mut self,
        creatures: impl Iterator<Item = Pos>,
        emit: &mut impl FnMut(Happening),
    ) -> bool {
        let gates = Gates::new(&self.grid, creatures.chain(self.pushed.iter().copied()));
        for symbol in GateSymbol::ALL {
            match (self.gates.is_pressed(symbol), gates.is_pressed(symbol)) {
                (false, true) => emit(Happening::GatesOpened { symbol }),
                (true, false) => emit(Happening::GatesShut { symbol }),
                _ => {}
            }
        }
        std::mem::replace(&mut self.gates, gates) != self.gates
    }
}

fn insert(sorted: &mut Vec<Pos>, pos: Pos) {
    if let Err(place) = sorted.binary_search(&pos) {
        sorted.insert(place, pos);
    }
}

fn remove(sorted: &mut Vec<Pos>, pos: Pos) {
    if let Ok(place) = sorted.binary_search(&pos) {
        sorted.remove(place);
    }
}

/// Implemented by hand, so that `clone_from` reuses the buffers.
impl Clone for Terrain {
    fn clone(&self) -> Self {
        Self {
            grid: Arc::clone(&self.grid),
            cleared: self.cleared.clone(),
            pushed: self.pushed.clone(),
            gates: self.gates.clone(),
            has_moving_parts: self.has_moving_parts,
        }
    }

    fn clone_from(&mut self, source: &Self) {
        if !Arc::ptr_eq(&self.grid, &source.grid) {
            self.grid = Arc::clone(&source.grid);
        }
        self.cleared.clone_from(&source.cleared);
        if self.has_moving_parts || source.has_moving_parts {
            self.pushed.clone_from(&source.pushed);
            self.gates.clone_from(&source.gates);
            self.has_moving_parts = source.has_moving_parts;
        }
    }
}

impl PartialEq for Terrain {
    fn eq(&self, other: &Self) -> bool {
        (&self.cleared, &self.pushed, &self.gates) == (&other.cleared, &other.pushed, &other.gates)
            && self.grid == other.grid
    }
}

/// Leaves out the grid, because the states in one hash table all come from one level, and the
/// gates, because they follow from the pieces.
impl Hash for Terrain {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.cleared, &self.pushed).hash(state);
    }
}
