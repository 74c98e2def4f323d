//! A player who only hides.

use crate::player::{PATIENCE, Trial, run_on};
use std::time::Duration;
use yellowline::level::Level;
use yellowline::random::Random;
use yellowline::rules::{Cell, Event, Tile};

/// Starts on any free tile, as if it had got there unseen, and never moves.
pub fn hide(level: &Level, mut random: Random) -> Trial {
    let mut level = level.clone();
    let is_free = |&pos: &_| level.setup.cell(pos) == Cell::Empty(Tile::Floor);
    let free: Vec<_> = level.setup.grid().places().filter(is_free).collect();
    level.setup.put(random.pick(&free), Cell::Prey);

    let (mut run, mut now) = (run_on(&level), Duration::ZERO);
    while now < PATIENCE && run.apply(Event::Tick).is_ok() {
        now += level.tick.duration();
    }
    Trial::of(&run, now)
}
