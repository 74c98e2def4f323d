//! The free chase, in which nothing ends.

use super::routes::Routes;
use super::{
    Board, Event, Grid, Happening, Outcome, Plan, Pos, Refusal, Report, Spawn, Tile, forecast,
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

    /// The ground and the pieces.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Plays one event. A refusal changes nothing.
    ///
    /// The report says [`Outcome::Caught`] on the event that brings a catch, but the chase goes on.
    pub fn apply(&mut self, event: Event) -> Result<Report, Refusal> {
        let was_free = event != Event::Tick || !self.board.is_caught();
        let mut happenings = Vec::with_capacity(self.board.predators.len() + 1);
        match event {
            Event::Move(direction) => {
                self.board.move_prey(direction, &mut |it| happenings.push(it))?
            }
            Event::Tick => {
                _ = self
                    .board
                    .step_predators(&mut Routes::new(&self.board), &mut |it| happenings.push(it))
            }
        }
        Ok(self.report(happenings, was_free))
    }

    /// As [`super::Game::tick_with`].
    pub fn tick_with(&mut self, steps: &[Pos]) -> Report {
        let was_free = !self.board.is_caught();
        let happenings = self.board.lead_predators(steps);
        self.report(happenings, was_free)
    }

    fn report(&self, mut happenings: Vec<Happening>, was_free: bool) -> Report {
        let capture = self.board.capture().filter(|_| was_free);
        happenings.extend(capture);
        Report { outcome: capture.map_or(Outcome::Playing, |_| Outcome::Caught), happenings }
    }

    /// Builds or removes a wall, except under a piece. No path is rebuilt: the prey has not moved.
    pub fn set_wall(&mut self, pos: Pos, wall: bool) {
        let Board { prey, predators, terrain } = &mut self.board;
        if pos != *prey && predators.iter().all(|predator| predator.at() != pos) {
            terrain.grid_mut().set(pos, if wall { Tile::Wall } else { Tile::Floor });
        }
    }

    /// What each predator will do if the prey stands still; as [`super::Game::plans`].
    pub fn plans(&self, most_tiles: usize) -> Vec<Plan> {
        forecast::plans(&self.board, None, most_tiles, false)
    }
}
