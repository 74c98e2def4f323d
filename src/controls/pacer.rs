//! Moves and ticks in the order of their times, whatever the frame rate.

use super::{Cadence, Steering};
use crate::rules::Event;
use std::time::Duration;

/// The most ticks that are made up for at once. Past that, the game slows down instead.
const MOST_BEHIND: u32 = 8;

/// Merges the steps of held keys with the ticks of a clock.
#[derive(Clone, Debug)]
pub struct Pacer {
    /// The held keys.
    pub steering: Steering,
    last_tick: Option<Duration>,
}

impl Pacer {
    /// No key is held, and the clock stands still.
    pub fn new(cadence: Cadence) -> Self {
        Self { steering: Steering::new(cadence), last_tick: None }
    }

    /// The next event that is due by `now`. Call it until it gives `None`.
    ///
    /// `period` is the time between ticks, or `None` while the clock should stand still. The first
    /// tick comes one period after the clock starts.
    pub fn next(&mut self, now: Duration, period: Option<Duration>) -> Option<Event> {
        self.last_tick = period.map(|period| {
            self.last_tick.unwrap_or(now).max(now.saturating_sub(period * MOST_BEHIND))
        });
        let tick = self.last_tick.zip(period).map(|(last, period)| last + period);
        let tick = tick.filter(|&due| due <= now);
        if let Some(direction) = self.steering.repeat(tick.unwrap_or(now)) {
            return Some(Event::Move(direction));
        }
        self.last_tick = Some(tick?);
        Some(Event::Tick)
    }
}
