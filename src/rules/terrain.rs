//! The ground during a game.

use super::{Grid, Pos, Tile};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// A level's grid, less the berries that were taken and the pits that were filled.
///
/// Copies share the grid, so a copy costs the same on a board of any size.
#[derive(Debug, Eq)]
pub struct Terrain {
    grid: Arc<Grid>,
    cleared: Vec<Pos>,
}

impl Terrain {
    pub(super) fn new(grid: Arc<Grid>) -> Self {
        Self { grid, cleared: Vec::new() }
    }

    /// The tiles as they were at the start.
    #[inline]
    pub fn grid(&self) -> &Arc<Grid> {
        &self.grid
    }

    /// The berries and pits that have become floor, in reading order.
    pub fn cleared(&self) -> &[Pos] {
        &self.cleared
    }

    /// The tile at `pos` now.
    #[inline]
    pub fn get(&self, pos: Pos) -> Tile {
        match self.grid.get(pos) {
            tile if tile.ground().clears && self.cleared.binary_search(&pos).is_ok() => Tile::Floor,
            tile => tile,
        }
    }

    pub(super) fn grid_mut(&mut self) -> &mut Grid {
        Arc::make_mut(&mut self.grid)
    }

    pub(super) fn restore(&mut self, pos: Pos) {
        self.cleared.retain(|&cleared| cleared != pos);
    }

    pub(super) fn clear(&mut self, pos: Pos) {
        if let Err(place) = self.cleared.binary_search(&pos) {
            self.cleared.insert(place, pos);
        }
    }
}

impl Clone for Terrain {
    fn clone(&self) -> Self {
        Self { grid: Arc::clone(&self.grid), cleared: self.cleared.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        if !Arc::ptr_eq(&self.grid, &source.grid) {
            self.grid = Arc::clone(&source.grid);
        }
        self.cleared.clone_from(&source.cleared);
    }
}

impl PartialEq for Terrain {
    fn eq(&self, other: &Self) -> bool {
        self.cleared == other.cleared && self.grid == other.grid
    }
}

/// Leaves the grid out: the states that meet in one table all come from one level.
impl Hash for Terrain {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.cleared.hash(state);
    }
}
