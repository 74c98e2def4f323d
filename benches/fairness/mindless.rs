//! Ways to play that never look at a predator. Their timing is perfect.

use super::player::{Glimpse, Player};
use std::time::Duration;
use yellowline::arcade::Field;
use yellowline::rules::{Direction, Event};

/// Taps `opening` once and then `cycle` for ever, at the prey's full pace. A tick in either is a
/// rest of one step.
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
    fn tap(&mut self, glimpse: &Glimpse) -> Option<Direction> {
        if glimpse.now < self.next {
            return None;
        }
        self.next += glimpse.run.tick() / Field::PACE;
        if let Event::Move(direction) = self.keys.next()? { Some(direction) } else { None }
    }
}

/// Runs at full pace, and turns right whenever something is in the way.
pub struct Lapper(pub Direction);

impl Player for Lapper {
    fn tap(&mut self, glimpse: &Glimpse) -> Option<Direction> {
        let board = glimpse.run.game().board();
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
