//! The free chase, in which nothing ends.

use super::routes::Routes;
use super::{Board, Direction, Grid, Plan, Pos, Refusal, Spawn, Tile, forecast};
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
        for tile in [Tile::Pit, Tile::Berry, Tile::Exit] {
            if grid.count(tile) > 0 {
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

    /// Moves the prey one tile, and the predators aim again. A refusal changes nothing.
    pub fn move_prey(&mut self, direction: Direction) -> Result<(), Refusal> {
        self.board.move_prey(direction)
    }

    /// Steps every predator, and tells whether any moved.
    pub fn tick(&mut self) -> bool {
        self.board.step_predators(&mut Routes::default())
    }

    /// What each predator will do if the prey stands still; as [`super::Game::plans`].
    pub fn plans(&self, most_tiles: usize) -> Vec<Plan> {
        forecast::plans(&self.board, most_tiles, |_| Vec::new())
    }
}
