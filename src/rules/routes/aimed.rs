//! A* from one tracker to the prey. On open ground it visits little more than the route.

use crate::rules::{Pos, Terrain};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub(super) struct Sighting {
    /// `None` where there is no route.
    pub step: Option<Pos>,
    pub visits: usize,
}

/// The beginning of a route. The first three fields order routes as the rules do, so the first to
/// reach the prey is the tracker's.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Route {
    least_steps: u32,
    first_to_prey: u32,
    first: Pos,
    /// Of equal routes, the one that has come nearest goes on.
    end_to_prey: u32,
    end: Pos,
}

/// The tiles that a search has been to. It serves one search after another, since making a table of
/// the whole board can take longer than they do.
#[derive(Default)]
pub(super) struct Visited {
    /// By grid index.
    table: Vec<bool>,
    list: Vec<usize>,
}

impl Visited {
    fn clear(&mut self, size: usize) {
        if self.table.is_empty() {
            self.table = vec![false; size];
        }
        for index in self.list.drain(..) {
            self.table[index] = false;
        }
    }

    /// Tells whether it is new.
    fn insert(&mut self, index: usize) -> bool {
        let is_new = !std::mem::replace(&mut self.table[index], true);
        self.list.extend(is_new.then_some(index));
        is_new
    }
}

/// The tracker's step from `at`, unless finding it takes more than `most_visits`.
pub(super) fn search(
    terrain: &Terrain,
    at: Pos,
    prey: Pos,
    most_visits: usize,
    visited: &mut Visited,
) -> Option<Sighting> {
    let route = |first: Pos, end: Pos, steps: u32| {
        Reverse(Route {
            least_steps: steps + end.reach(prey),
            first_to_prey: first.squared_distance(prey),
            first,
            end_to_prey: end.squared_distance(prey),
            end,
        })
    };
    let steps_from = |from: Pos| {
        from.around().filter(move |&to| {
            (to == prey || terrain.get(to).is_walkable()) && !terrain.blocks(from, to)
        })
    };
    let (grid, mut visits) = (terrain.grid(), 0);
    visited.clear(grid.framed().len());
    visited.insert(grid.index(at));
    let mut routes: BinaryHeap<_> = steps_from(at).map(|to| route(to, to, 1)).collect();
    while let Some(Reverse(Route { least_steps, first, end, .. })) = routes.pop() {
        if end == prey {
            return Some(Sighting { step: Some(first), visits });
        }
        if visits == most_visits {
            return None;
        }
        if visited.insert(grid.index(end)) {
            visits += 1;
            let steps = least_steps - end.reach(prey) + 1;
            let onward = steps_from(end).filter(|&to| !visited.table[grid.index(to)]);
            routes.extend(onward.map(|to| route(first, to, steps)));
        }
    }
    Some(Sighting { step: None, visits })
}
