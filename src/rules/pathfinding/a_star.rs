//! A* from one tracker to the prey, with Chebyshev distance as its heuristic. On open ground it
//! expands little more than the tiles of the path.

use crate::rules::{Pos, Terrain};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The tracker's first step, and how many tiles were expanded to find it.
pub(super) struct SearchResult {
    /// The tracker's step, or `None` if there is no path.
    pub step: Option<Pos>,
    pub expansions: usize,
}

/// An entry of the open list: a path from the tracker as far as `tile`.
///
/// The derived order compares the fields from the top. The first three rank paths as the rules do:
/// by length, then by how near the first step comes to the prey, then by reading order. So the
/// first path to reach the prey is the one that the tracker must take.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct OpenNode {
    /// `f = g + h`: the steps so far, plus the heuristic.
    estimate: u32,
    first_step_to_prey: u32,
    first_step: Pos,
    /// Breaks the remaining ties in favour of the path that has come nearest.
    tile_to_prey: u32,
    tile: Pos,
}

/// The tiles that a search has expanded. It is reused from search to search, because allocating a
/// table of the whole board can take longer than a search.
#[derive(Default)]
pub(super) struct ClosedSet {
    /// By grid index.
    table: Vec<bool>,
    /// The indices that are set, so that clearing need not touch the others.
    list: Vec<usize>,
}

impl ClosedSet {
    fn clear(&mut self, size: usize) {
        if self.table.is_empty() {
            self.table = vec![false; size];
        }
        for index in self.list.drain(..) {
            self.table[index] = false;
        }
    }

    /// Returns whether `index` was not in the set yet.
    fn insert(&mut self, index: usize) -> bool {
        let is_new = !std::mem::replace(&mut self.table[index], true);
        self.list.extend(is_new.then_some(index));
        is_new
    }
}

/// Searches from `at`. Returns `None` if that would take more than `max_expansions`.
pub(super) fn search(
    terrain: &Terrain,
    at: Pos,
    prey: Pos,
    max_expansions: usize,
    closed: &mut ClosedSet,
) -> Option<SearchResult> {
    let node = |first_step: Pos, tile: Pos, steps: u32| {
        Reverse(OpenNode {
            estimate: steps + tile.chebyshev_distance(prey),
            first_step_to_prey: first_step.squared_distance(prey),
            first_step,
            tile_to_prey: tile.squared_distance(prey),
            tile,
        })
    };
    let steps_from = |from: Pos| {
        from.around().filter(move |&to| {
            (to == prey || terrain.get(to).is_walkable()) && !terrain.blocks(from, to)
        })
    };
    let (grid, mut expansions) = (terrain.grid(), 0);
    closed.clear(grid.padded().len());
    closed.insert(grid.index(at));
    let mut open: BinaryHeap<_> = steps_from(at).map(|to| node(to, to, 1)).collect();
    while let Some(Reverse(OpenNode { estimate, first_step, tile, .. })) = open.pop() {
        if tile == prey {
            return Some(SearchResult { step: Some(first_step), expansions });
        }
        if expansions == max_expansions {
            return None;
        }
        if closed.insert(grid.index(tile)) {
            expansions += 1;
            let steps = estimate - tile.chebyshev_distance(prey) + 1;
            let onward = steps_from(tile).filter(|&to| !closed.table[grid.index(to)]);
            open.extend(onward.map(|to| node(first_step, to, steps)));
        }
    }
    Some(SearchResult { step: None, expansions })
}
