//! Moves and ticks in the order of their times, whatever the frame rate.

use super::{Cadence, Steering};
use crate::rules::Event;
use std::time::Duration;

#[derive(Clone, Copy, Debug)]
enum Beat {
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
    beat: Beat,
}

impl Pacer {
    /// No key is held, and the clock stands still.
    pub fn new(cadence: Cadence) -> Self {
        Self { steering: Steering::new(cadence), beat: Beat::Still { spent: Duration::ZERO } }
    }

    /// Stops the clock, until [`Pacer::next`] is given a period. It then goes on where it was.
    pub fn pause(&mut self, now: Duration) {
        if let Beat::Running { last_tick } = self.beat {
            self.beat = Beat::Still { spent: now.saturating_sub(last_tick) };
        }
    }

    /// Stops the clock so that the next tick comes a whole period after it starts again.
    pub fn rewind(&mut self) {
        self.beat = Beat::Still { spent: Duration::ZERO };
    }

    /// Forgets what the tick under way has had beyond `period`, so that a shorter period brings
    /// one tick at once and not several.
    pub fn shorten(&mut self, now: Duration, period: Duration) {
        match &mut self.beat {
            Beat::Running { last_tick } => *last_tick = now.saturating_sub(period).max(*last_tick),
            Beat::Still { spent } => *spent = period.min(*spent),
        }
    }

    /// When the next step or tick is due, if ticks come every `period`.
    pub fn due(&self, now: Duration, period: Option<Duration>) -> Option<Duration> {
        let tick = period.map(|period| self.last_tick(now) + period);
        tick.into_iter().chain(self.steering.due()).min()
    }

    fn last_tick(&self, now: Duration) -> Duration {
        match self.beat {
            Beat::Running { last_tick } => last_tick,
            Beat::Still { spent } => now.saturating_sub(spent),
        }
    }

    /// The next event that is due by `now`. Call it until it gives `None`.
    ///
    /// `period` is the time between ticks, or `None` to [pause](Pacer::pause).
    pub fn next(&mut self, now: Duration, period: Option<Duration>) -> Option<Event> {
        let Some(period) = period else {
            self.pause(now);
            return self.steering.repeat(now).map(Event::Move);
        };
        let last_tick = self.last_tick(now);
        self.beat = Beat::Running { last_tick };
        let due = last_tick + period;
        if let Some(direction) = self.steering.repeat(due.min(now)) {
            return Some(Event::Move(direction));
        }
        (due <= now).then(|| {
            self.beat = Beat::Running { last_tick: due };
            Event::Tick
        })
    }
}
