//! Ways to play that never look at a predator. Their timing is perfect.

use super::player::{Observation, Player};
use std::time::Duration;
use yellowline::arcade::ArenaState;
use yellowline::rules::{Direction, Event};

/// Taps `opening` once and then `cycle` for ever, as fast as the prey may step. A tick in either
/// list is a rest as long as one step.
pub struct KeyLoop {
    keys: Box<dyn Iterator<Item = Event>>,
    next: Duration,
}

impl KeyLoop {
    pub fn new(opening: &[Event], cycle: &[Event]) -> Self {
        let cycle = Vec::from(cycle).into_iter().cycle();
        Self { keys: Box::new(Vec::from(opening).into_iter().chain(cycle)), next: Duration::ZERO }
    }
}

impl Player for KeyLoop {
    fn tap(&mut self, observation: &Observation) -> Option<Direction> {
        if observation.now < self.next {
            return None;
        }
        self.next += observation.run.tick() / ArenaState::MAX_STEPS_PER_TICK;
        if let Event::Move(direction) = self.keys.next()? { Some(direction) } else { None }
    }
}

/// Runs as fast as it may, and turns right whenever something is in the way.
pub struct Lapper(pub Direction);

impl Player for Lapper {
    fn tap(&mut self, observation: &Observation) -> Option<Direction> {
        let board = observation.run.game().board();
        if !board.terrain().get(board.prey() + self.0.offset()).is_walkable() {
            self.0 = match self.0 {
                Direction::Up => Direction::Right,
                Direction::Right => Direction::Down,
                Direction::Down => Direction::Left,
                Direction::Left => Direction::Up,
            };
        }
        Some(self.0)
    }
}
