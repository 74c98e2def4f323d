//! Walking distances for the prey, with no predators about.

use super::{Grid, Pos, Tile};
use std::collections::VecDeque;
use std::sync::Arc;

const FAR: u32 = u32::MAX;

/// How many moves the prey needs between each tile and the nearest of some sources.
#[derive(Clone, Debug)]
pub struct Walk {
    grid: Arc<Grid>,
    moves: Vec<u32>,
}

impl Walk {
    /// Measures from `sources`, over the tiles that `passable` allows. Walls are never passable.
    pub fn new(
        grid: &Arc<Grid>,
        sources: impl IntoIterator<Item = Pos>,
        passable: impl Fn(Tile) -> bool,
    ) -> Self {
        let (tiles, stride) = (grid.framed(), grid.stride());
        let mut moves = vec![FAR; tiles.len()];
        let inside = sources.into_iter().filter(|&pos| grid.contains(pos));
        let mut queue: VecDeque<usize> = inside.map(|pos| grid.index(pos)).collect();
        queue.iter().for_each(|&source| moves[source] = 0);
        while let Some(here) = queue.pop_front() {
            for next in [here - stride, here - 1, here + 1, here + stride] {
                if moves[next] == FAR && tiles[next] != Tile::Wall && passable(tiles[next]) {
                    moves[next] = moves[here] + 1;
                    queue.push_back(next);
                }
            }
        }
        Self { grid: grid.clone(), moves }
    }

    /// The moves between `pos` and the nearest source, or `None` if there is no way.
    #[inline]
    pub fn to(&self, pos: Pos) -> Option<u32> {
        let moves = if self.grid.contains(pos) { self.moves[self.grid.index(pos)] } else { FAR };
        (moves != FAR).then_some(moves)
    }
}
