//! The trackers' steps. Two searches find the same ones, and each is quick where the other is not.

mod aimed;
mod flood;

use super::{Board, Kind, Pos, Terrain};
use aimed::Visited;
use flood::Flood;

/// The aimed searches may visit one tile in this many, which takes less time than a flood.
const AIMED_SHARE: usize = 128;
/// With no more visits to spare than this, an aimed search is not worth starting.
const FEWEST_SPARE_VISITS: usize = 64;

/// What the trackers have found out. It holds for as long as the prey stands still and the terrain
/// stays as it is.
///
/// A few trackers on a large board each aim a search at the prey. If that takes too long, one
/// flood from the prey serves all the rest.
pub(super) struct Routes {
    trackers: usize,
    /// The size of the board that was searched, or 0 if no tracker asked.
    searched: usize,
    aimed_visits: usize,
    visited: Option<Box<Visited>>,
    flood: Option<Flood>,
}

impl Routes {
    #[inline]
    pub(super) fn new(board: &Board) -> Self {
        let trackers = board.predators.iter().filter(|it| it.kind() == Kind::Tracker).count();
        Self { trackers, searched: 0, aimed_visits: 0, visited: None, flood: None }
    }

    /// For asking from many tiles, whatever trackers `board` has.
    pub(super) fn flooding(board: &Board) -> Self {
        Self { flood: Some(Flood::new(&board.terrain, board.prey)), ..Self::new(board) }
    }

    /// The tracker's step from `at`, or `None` where there is no route.
    #[inline]
    pub(super) fn first_step(&mut self, terrain: &Terrain, at: Pos, prey: Pos) -> Option<Pos> {
        match &mut self.flood {
            Some(flood) => flood.first_step(at),
            None => self.aim_or_flood(terrain, at, prey),
        }
    }

    /// The size of the board that was searched, or 0 if no tracker asked.
    pub(super) fn searched(&self) -> usize {
        self.searched
    }

    fn aim_or_flood(&mut self, terrain: &Terrain, at: Pos, prey: Pos) -> Option<Pos> {
        self.searched = terrain.grid().framed().len();
        let most_visits = (self.searched / AIMED_SHARE - self.aimed_visits) / self.trackers;
        if most_visits > at.reach(prey) as usize + FEWEST_SPARE_VISITS
            && let Some(sighting) =
                aimed::search(terrain, at, prey, most_visits, self.visited.get_or_insert_default())
        {
            self.aimed_visits += sighting.visits;
            return sighting.step;
        }
        self.flood.insert(Flood::new(terrain, prey)).first_step(at)
    }
}
