//! Moves and ticks in the order of their times, whatever the frame rate.

use super::{Cadence, Steering};
use crate::rules::Event;
use std::time::Duration;

/// The most ticks that are made up for at once. Past that, the game slows down instead.
const MOST_BEHIND: u32 = 8;

#[derive(Clone, Copy, Debug)]
enum Clock {
    Running {
        last_tick: Duration,
    },
    /// Without the time `spent` since the last tick, pausing often enough would stop all ticks.
    Still {
        spent: Duration,
    },
}

/// Merges the steps of held keys with the ticks of a clock.
#[derive(Clone, Debug)]
pub struct Pacer {
    /// The held keys.
    pub steering: Steering,
    clock: Clock,
}

impl Pacer {
    /// No key is held, and the clock stands still.
    pub fn new(cadence: Cadence) -> Self {
        Self { steering: Steering::new(cadence), clock: Clock::Still { spent: Duration::ZERO } }
    }

    /// Stops the clock, until [`Pacer::next`] is given a period. It then goes on where it was.
    pub fn pause(&mut self, now: Duration) {
        if let Clock::Running { last_tick } = self.clock {
            self.clock = Clock::Still { spent: now.saturating_sub(last_tick) };
        }
    }

    /// Stops the clock so that the next tick comes a whole period after it starts again.
    pub fn rewind(&mut self) {
        self.clock = Clock::Still { spent: Duration::ZERO };
    }

    /// The next event that is due by `now`. Call it until it gives `None`.
    ///
    /// `period` is the time between ticks, or `None` to [pause](Pacer::pause).
    pub fn next(&mut self, now: Duration, period: Option<Duration>) -> Option<Event> {
        let Some(period) = period else {
            self.pause(now);
            return self.steering.repeat(now).map(Event::Move);
        };
        let last_tick = match self.clock {
            Clock::Running { last_tick } => last_tick.max(now.saturating_sub(period * MOST_BEHIND)),
            Clock::Still { spent } => now.saturating_sub(spent),
        };
        self.clock = Clock::Running { last_tick };
        let due = last_tick + period;
        if let Some(direction) = self.steering.repeat(due.min(now)) {
            return Some(Event::Move(direction));
        }
        (due <= now).then(|| {
            self.clock = Clock::Running { last_tick: due };
            Event::Tick
        })
    }
}
