//! The free chase: a pursuit that cannot be won or lost, as the opening screen and the lab show it.

use super::pathfinding::Pathfinder;
use super::{
    Board, Event, Grid, Happening, Outcome, Plan, Pos, Refusal, Report, Spawn, Tile, plan,
};
use std::sync::Arc;

/// A chase in which only walls count. Predators pass through each other, and rest on the prey.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chase {
    board: Board,
}

impl Chase {
    /// A chase on the walls of `grid`; its other tiles become floor. Predators may share a tile.
    ///
    /// # Panics
    /// If the prey or a predator starts in a wall or off the grid.
    pub fn new(mut grid: Arc<Grid>, prey: Pos, spawns: &[Spawn]) -> Self {
        let mut starts = spawns.iter().map(|spawn| spawn.at).chain([prey]);
        assert!(starts.all(|at| grid.get(at) != Tile::Wall), "a piece starts in a wall");
        for tile in Tile::ALL {
            if !matches!(tile, Tile::Floor | Tile::Wall) && grid.count(tile) > 0 {
                let places: Vec<Pos> = grid.find(tile).collect();
                let grid = Arc::make_mut(&mut grid);
                places.into_iter().for_each(|pos| grid.set(pos, Tile::Floor));
            }
        }
        Self { board: Board::new(grid, prey, spawns) }
    }

    /// The terrain, the prey and the predators.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Plays one event. A refusal changes nothing.
    ///
    /// The report says [`Outcome::Caught`] on the event that brings a catch, but the chase goes on.
    pub fn apply(&mut self, event: Event) -> Result<Report, Refusal> {
        let can_capture = event != Event::Tick || !self.board.is_caught();
        let mut happenings = Vec::with_capacity(self.board.predators.len() + 1);
        match event {
            Event::Move(direction) => {
                self.board.move_prey(direction, &mut |it| happenings.push(it))?
            }
            Event::Tick => {
                let mut pathfinder = Pathfinder::new(&self.board);
                self.board.step_predators(&mut pathfinder, &mut |it| happenings.push(it));
            }
        }
        Ok(self.report(happenings, can_capture))
    }

    /// Plays a tick on which each predator is told its step, as [`super::Game::tick_with`] does.
    pub fn tick_with(&mut self, steps: &[Pos]) -> Report {
        let can_capture = !self.board.is_caught();
        let happenings = self.board.force_predator_steps(steps);
        self.report(happenings, can_capture)
    }

    fn report(&self, mut happenings: Vec<Happening>, can_capture: bool) -> Report {
        let capture = self.board.capture().filter(|_| can_capture);
        happenings.extend(capture);
        Report { outcome: capture.map_or(Outcome::Playing, |_| Outcome::Caught), happenings }
    }

    /// Builds or removes a wall, unless the prey or a predator stands there. No path is rebuilt,
    /// because the prey has not moved.
    pub fn set_wall(&mut self, pos: Pos, wall: bool) {
        let Board { prey, predators, terrain } = &mut self.board;
        if pos != *prey && predators.iter().all(|predator| predator.at() != pos) {
            terrain.grid_mut().set(pos, if wall { Tile::Wall } else { Tile::Floor });
        }
    }

    /// What each predator will do if the prey stands still; as [`super::Game::plans`].
    pub fn plans(&self, max_tiles: usize) -> Vec<Plan> {
        let with_losses = false;
        plan::forecast(&self.board, None, max_tiles, with_losses)
    }
}
