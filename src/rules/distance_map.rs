//! The prey's walking distances, by breadth-first search. Predators are ignored.

use super::{Grid, Pos, Tile};
use std::collections::VecDeque;
use std::sync::Arc;

const UNREACHED: u32 = u32::MAX;

/// A distance map: how many moves the prey needs between each tile and the nearest source tile.
#[derive(Clone, Debug)]
pub struct DistanceMap {
    grid: Arc<Grid>,
    /// By index into the padded grid.
    moves: Vec<u32>,
    /// The search's frontier: the indices of the tiles whose neighbours are yet to be visited.
    queue: VecDeque<usize>,
}

impl DistanceMap {
    /// Measures from `sources`, over the tiles that `passable` allows. Walls are never passable.
    pub fn new(
        grid: &Arc<Grid>,
        sources: impl IntoIterator<Item = Pos>,
        passable: impl Fn(Tile) -> bool,
    ) -> Self {
        let mut walk = Self::begin(grid, sources);
        walk.spread(usize::MAX, passable);
        walk
    }

    /// A map whose search has not begun, for a caller that must run it in slices.
    pub(crate) fn begin(grid: &Arc<Grid>, sources: impl IntoIterator<Item = Pos>) -> Self {
        let mut moves = vec![UNREACHED; grid.padded().len()];
        let inside = sources.into_iter().filter(|&pos| grid.contains(pos));
        let queue: VecDeque<usize> = inside.map(|pos| grid.index(pos)).collect();
        for &source in &queue {
            moves[source] = 0;
        }
        Self { grid: grid.clone(), moves, queue }
    }

    /// Expands up to `count` more tiles of the frontier. Returns whether any are left.
    pub(crate) fn spread(&mut self, count: usize, passable: impl Fn(Tile) -> bool) -> bool {
        let Self { grid, moves, queue } = self;
        let (tiles, stride) = (grid.padded(), grid.stride());
        for _ in 0..count {
            let Some(here) = queue.pop_front() else { break };
            for next in [here - stride, here - 1, here + 1, here + stride] {
                if moves[next] == UNREACHED && tiles[next] != Tile::Wall && passable(tiles[next]) {
                    moves[next] = moves[here] + 1;
                    queue.push_back(next);
                }
            }
        }
        !queue.is_empty()
    }

    /// The moves between `pos` and the nearest source, or `None` if there is no way.
    #[inline]
    pub fn to(&self, pos: Pos) -> Option<u32> {
        let moves =
            if self.grid.contains(pos) { self.moves[self.grid.index(pos)] } else { UNREACHED };
        (moves != UNREACHED).then_some(moves)
    }
}
