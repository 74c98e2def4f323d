//! Pathfinding for the trackers: the first step of a shortest path to the prey.
//!
//! There are two searches, which find the same steps. `a_star.rs` searches from one tracker, and is
//! fastest for a few trackers on a large, open board. `breadth_first.rs` searches outward from the
//! prey, once for all trackers. [`Pathfinder`] chooses between them, and `distances.rs` lets the
//! lab show the result.

mod a_star;
mod breadth_first;
mod distances;

pub use distances::TrackerDistances;

use super::{Board, Pos, Terrain};
use a_star::ClosedSet;
use breadth_first::BreadthFirstSearch;

/// All A* searches together may expand one tile in this many. Past that, a breadth-first search of
/// the whole board is cheaper.
const A_STAR_SHARE: usize = 128;
/// An A* search is worth starting only if it may expand this many tiles more than its distance.
const MIN_SPARE_EXPANSIONS: usize = 64;

/// Finds the trackers' steps, and caches the search. It is valid for as long as the prey stands
/// still and the terrain does not change.
///
/// Each tracker first tries A*, with a limit. If that is exceeded, one breadth-first search from
/// the prey serves it and all the rest.
pub(super) struct Pathfinder {
    /// How many predators share the limit on A*.
    trackers: usize,
    /// The number of tiles on the board, or 0 if no tracker has asked for a step.
    searched_area: usize,
    a_star_expansions: usize,
    closed: Option<Box<ClosedSet>>,
    breadth_first: Option<BreadthFirstSearch>,
}

impl Pathfinder {
    #[inline]
    pub(super) fn new(board: &Board) -> Self {
        let trackers = board.predators.iter().filter(|it| it.kind().uses_pathfinder()).count();
        Self { trackers, searched_area: 0, a_star_expansions: 0, closed: None, breadth_first: None }
    }

    /// A pathfinder that skips A*, for a caller that will ask from many tiles.
    pub(super) fn breadth_first_only(board: &Board) -> Self {
        Self {
            breadth_first: Some(BreadthFirstSearch::new(&board.terrain, board.prey)),
            ..Self::new(board)
        }
    }

    /// The tracker's step from `at`, or `None` where there is no route.
    #[inline]
    pub(super) fn first_step(&mut self, terrain: &Terrain, at: Pos, prey: Pos) -> Option<Pos> {
        match &mut self.breadth_first {
            Some(breadth_first) => breadth_first.first_step(at),
            None => self.start_search(terrain, at, prey),
        }
    }

    /// The number of tiles on the board that was searched, or 0 if no tracker has asked for a step.
    pub(super) fn searched_area(&self) -> usize {
        self.searched_area
    }

    fn start_search(&mut self, terrain: &Terrain, at: Pos, prey: Pos) -> Option<Pos> {
        self.searched_area = terrain.grid().padded().len();
        let max_expansions =
            (self.searched_area / A_STAR_SHARE - self.a_star_expansions) / self.trackers.max(1);
        if max_expansions > at.chebyshev_distance(prey) as usize + MIN_SPARE_EXPANSIONS
            && let Some(result) = a_star::search(
                terrain,
                at,
                prey,
                max_expansions,
                self.closed.get_or_insert_default(),
            )
        {
            self.a_star_expansions += result.expansions;
            return result.step;
        }
        self.breadth_first.insert(BreadthFirstSearch::new(terrain, prey)).first_step(at)
    }
}
