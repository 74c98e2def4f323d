//! A* from one tracker to the prey. On open ground it visits little more than the route.

use super::AROUND;
use crate::rules::sight::is_blocked;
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

/// The tracker's step from `at`, unless finding it takes more than `most_visits`.
pub(super) fn search(
    terrain: &Terrain,
    at: Pos,
    prey: Pos,
    most_visits: usize,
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
        AROUND.into_iter().map(move |step| from + step).filter(move |&to| {
            (to == prey || terrain.get(to).is_walkable())
                && !is_blocked(from, to, |pos| terrain.is_solid(pos))
        })
    };
    let grid = terrain.grid();
    let (mut is_visited, mut visits) = (vec![false; grid.framed().len()], 0);
    is_visited[grid.index(at)] = true;
    let mut routes: BinaryHeap<_> = steps_from(at).map(|to| route(to, to, 1)).collect();
    while let Some(Reverse(Route { least_steps, first, end, .. })) = routes.pop() {
        if end == prey {
            return Some(Sighting { step: Some(first), visits });
        }
        if visits == most_visits {
            return None;
        }
        if !std::mem::replace(&mut is_visited[grid.index(end)], true) {
            visits += 1;
            let steps = least_steps - end.reach(prey) + 1;
            let onward = steps_from(end).filter(|&to| !is_visited[grid.index(to)]);
            routes.extend(onward.map(|to| route(first, to, steps)));
        }
    }
    Some(Sighting { step: None, visits })
}
