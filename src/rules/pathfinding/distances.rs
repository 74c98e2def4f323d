//! A tracker's distance to the prey from any tile, for the lab to show.

use super::Pathfinder;
use crate::rules::{Board, Pos, Terrain};

/// The number of steps that a tracker would take from each tile to a prey that stands still.
///
/// A distance is found on demand, by following the trackers' own pathfinder, and then cached.
pub struct TrackerDistances {
    terrain: Terrain,
    prey: Pos,
    pathfinder: Pathfinder,
    /// By grid index; 0 until it is known.
    steps: Vec<u32>,
}

impl TrackerDistances {
    /// The distances to the prey of `board`.
    pub fn new(board: &Board) -> Self {
        let (terrain, steps) =
            (board.terrain.clone(), vec![0; board.terrain.grid().padded().len()]);
        Self { terrain, prey: board.prey, pathfinder: Pathfinder::breadth_first_only(board), steps }
    }

    /// Whether these distances are still valid on `board`.
    pub fn are_valid_for(&self, board: &Board) -> bool {
        self.prey == board.prey && self.terrain == board.terrain
    }

    /// The step that a tracker takes from `at`. `None` on the prey, and where there is no route.
    pub fn step_from(&mut self, at: Pos) -> Option<Pos> {
        let can_step = at != self.prey && self.terrain.get(at).is_walkable();
        can_step.then(|| self.pathfinder.first_step(&self.terrain, at, self.prey)).flatten()
    }

    /// The steps from `at` to the prey, or `None` where there is no route.
    pub fn to_prey(&mut self, mut at: Pos) -> Option<u32> {
        let grid = self.terrain.grid().clone();
        if !grid.contains(at) {
            return None;
        }
        let mut walked = Vec::new();
        while at != self.prey && self.steps[grid.index(at)] == 0 {
            walked.push(at);
            at = self.step_from(at)?;
        }
        let mut steps = self.steps[grid.index(at)];
        for pos in walked.into_iter().rev() {
            steps += 1;
            self.steps[grid.index(pos)] = steps;
        }
        Some(steps)
    }

    /// The neighbours of `at` that are one step nearer to the prey, in reading order.
    pub fn nearer_neighbours(&mut self, at: Pos) -> Vec<Pos> {
        let Some(nearer) = self.to_prey(at).and_then(|steps| steps.checked_sub(1)) else {
            return Vec::new();
        };
        let is_way = |&to: &Pos| !self.terrain.blocks(at, to) && self.to_prey(to) == Some(nearer);
        at.around().filter(is_way).collect()
    }
}
