//! A fixed time step for ticks, merged with key repeat, so that the frame rate changes nothing.

use super::{HeldKeys, KeyRepeat};
use crate::rules::Event;
use std::time::Duration;

/// The clock that brings ticks.
#[derive(Clone, Copy, Debug)]
enum Clock {
    Running {
        last_tick: Duration,
    },
    /// `spent` is the time since the last tick. If a pause forgot it, pausing often enough would
    /// stop all ticks.
    Stopped {
        spent: Duration,
    },
}

/// Gives out the steps of held keys and the ticks of a clock, in the order of their times.
#[derive(Clone, Debug)]
pub struct Scheduler {
    /// The held keys.
    pub keys: HeldKeys,
    clock: Clock,
}

impl Scheduler {
    /// A scheduler with no key held and the clock stopped.
    pub fn new(key_repeat: KeyRepeat) -> Self {
        Self { keys: HeldKeys::new(key_repeat), clock: Clock::Stopped { spent: Duration::ZERO } }
    }

    /// Stops the clock until [`Scheduler::next`] is given a period. It then goes on from where it
    /// was.
    pub fn pause(&mut self, now: Duration) {
        if let Clock::Running { last_tick } = self.clock {
            self.clock = Clock::Stopped { spent: now.saturating_sub(last_tick) };
        }
    }

    /// Stops the clock so that the next tick comes a whole period after it starts again.
    pub fn reset_clock(&mut self) {
        self.clock = Clock::Stopped { spent: Duration::ZERO };
    }

    /// Caps the time since the last tick at `period`. So when ticks get shorter, one tick comes at
    /// once, and not several.
    pub fn cap_elapsed(&mut self, now: Duration, period: Duration) {
        match &mut self.clock {
            Clock::Running { last_tick } => *last_tick = now.saturating_sub(period).max(*last_tick),
            Clock::Stopped { spent } => *spent = period.min(*spent),
        }
    }

    /// The time of the next step or tick, if ticks come every `period`.
    pub fn due(&self, now: Duration, period: Option<Duration>) -> Option<Duration> {
        let tick = period.map(|period| self.last_tick(now) + period);
        tick.into_iter().chain(self.keys.due()).min()
    }

    fn last_tick(&self, now: Duration) -> Duration {
        match self.clock {
            Clock::Running { last_tick } => last_tick,
            Clock::Stopped { spent } => now.saturating_sub(spent),
        }
    }

    /// The next event that is due by `now`. Call it until it gives `None`.
    ///
    /// `period` is the time between ticks, or `None` to [pause](Scheduler::pause).
    pub fn next(&mut self, now: Duration, period: Option<Duration>) -> Option<Event> {
        let Some(period) = period else {
            self.pause(now);
            return self.keys.repeat(now).map(Event::Move);
        };
        let last_tick = self.last_tick(now);
        self.clock = Clock::Running { last_tick };
        let due = last_tick + period;
        if let Some(direction) = self.keys.repeat(due.min(now)) {
            return Some(Event::Move(direction));
        }
        (due <= now).then(|| {
            self.clock = Clock::Running { last_tick: due };
            Event::Tick
        })
    }
}
