//! A player who only runs laps.

use crate::hand::Stroke;
use crate::keyboard::{Key, Keyboard};
use crate::player::Player;
use std::time::Duration;
use yellowline::rules::{Direction, Game};

const CLOCKWISE: [Direction; 4] =
    [Direction::Right, Direction::Down, Direction::Left, Direction::Up];

/// Runs until something is in the way and turns right, with perfect timing and no other thought.
#[derive(Default)]
pub struct Lapper {
    heading: Option<Direction>,
}

impl Player for Lapper {
    fn keys(&mut self, now: Duration, game: &Game, _: &Keyboard) -> Vec<Key> {
        let board = game.board();
        let is_open =
            |way: &Direction| board.terrain().get(board.prey() + way.offset()).is_walkable();
        let ahead = CLOCKWISE.iter().position(|&way| Some(way) == self.heading).unwrap_or(0);
        let to = CLOCKWISE.into_iter().cycle().skip(ahead).take(CLOCKWISE.len()).find(is_open);
        let from = std::mem::replace(&mut self.heading, to);
        if from == to { Vec::new() } else { Stroke { at: now, from, to }.keys().collect() }
    }
}
