//! A game in real time: its clock, pause, speed and held keys.

use super::Speed;
use crate::arcade::{ArenaState, Run};
use crate::controls::{KeyRepeat, Scheduler};
use crate::rules::{Direction, Event, Outcome, Refusal, Report};
use std::time::Duration;

/// How many times faster ticks come while the player hurries in the arcade.
const HURRY_FACTOR: u32 = 4;

/// The state of the clock that brings ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    /// It waits for the first move. The first tick will come a whole period after that.
    Waiting,
    /// Ticks come.
    Running,
    /// It is stopped part of the way to the next tick, and will go on from there.
    Paused,
}

/// Turns keys and passing time into moves and ticks, the same ones at any frame rate.
///
/// In each frame, call [`pass`](Self::pass) with the elapsed time and report the keys. Then play
/// each event that [`due`](Self::due) gives, and hand its result to [`follow`](Self::follow).
#[derive(Clone, Debug)]
pub struct Session {
    /// Whether ticks come.
    pub clock: Clock,
    /// The time between ticks at normal speed.
    pub tick: Duration,
    /// How held keys repeat at normal speed.
    pub key_repeat: KeyRepeat,
    /// The game speed, which scales ticks and key repeat together.
    pub speed: Speed,
    scheduler: Scheduler,
    /// The time up to which events have been given out. It lags behind `now` while some are due.
    played: Duration,
    now: Duration,
}

impl Session {
    /// The least delay before a key repeats in the arcade, where it matters which tile the prey
    /// stops on.
    pub const ARCADE_DELAY: Duration = Duration::from_millis(180);

    /// A session that waits for its first move.
    pub fn new(tick: Duration, key_repeat: KeyRepeat) -> Self {
        let (scheduler, played, now) = (Scheduler::new(key_repeat), Duration::ZERO, Duration::ZERO);
        Self {
            clock: Clock::Waiting,
            tick,
            key_repeat,
            speed: Speed::NORMAL,
            scheduler,
            played,
            now,
        }
    }

    /// A session for the arcade, which waits for its first move.
    pub fn for_run(run: &Run) -> Self {
        let mut session =
            Self::new(run.tick(), KeyRepeat { delay: Self::ARCADE_DELAY, ..KeyRepeat::RUN });
        let hurry = false;
        session.sync_with_run(run, hurry);
        session
    }

    /// Takes the length of a tick and the prey's speed limit from `run`. Call it after each of the
    /// run's events, and when the key to `hurry` goes down or up. Because of the limit, every move
    /// then comes from [`due`](Self::due), and none from [`press`](Self::press).
    pub fn sync_with_run(&mut self, run: &Run, hurry: bool) {
        // Rounded up, so that a step too many never fits between two ticks.
        let interval = run.tick() / ArenaState::MAX_STEPS_PER_TICK + Duration::from_micros(1);
        self.key_repeat = KeyRepeat { interval, is_limit: true, ..self.key_repeat };
        let is_hurried = hurry && run.can_hurry();
        let tick = if is_hurried { run.tick() / HURRY_FACTOR } else { run.tick() };
        if is_hurried && tick < self.tick {
            self.scheduler.cap_elapsed(self.played, self.speed.scale(tick));
        }
        self.tick = tick;
    }

    /// The time between ticks at this speed.
    pub fn period(&self) -> Duration {
        self.speed.scale(self.tick)
    }

    /// Lets time pass.
    pub fn pass(&mut self, elapsed: Duration) {
        self.update_scheduler();
        self.now += elapsed;
    }

    /// Notes that a key went down. Returns whether to move that way now.
    pub fn press(&mut self, direction: Direction) -> bool {
        self.update_scheduler();
        self.scheduler.keys.press(direction, self.now)
    }

    /// Notes that a key went up.
    pub fn release(&mut self, direction: Direction) {
        self.scheduler.keys.release(direction, self.now);
    }

    /// Forgets every held key.
    pub fn release_all(&mut self) {
        self.scheduler.keys.release_all();
    }

    /// The next event whose time has come. Call it until it gives `None`.
    pub fn due(&mut self) -> Option<Event> {
        self.update_scheduler();
        let period = (self.clock == Clock::Running).then(|| self.period());
        let event = self.scheduler.next(self.now, period);
        let following = self.scheduler.due(self.now, period).filter(|_| event.is_some());
        self.played = following.map_or(self.now, |time| time.min(self.now));
        event
    }

    /// Drops the time whose events have not been played yet. On a machine that cannot keep up,
    /// moves and ticks then slow down together, and no backlog grows.
    pub fn fall_behind(&mut self) {
        self.now = self.played;
    }

    /// Updates the clock from the result of an event. The first move that is not refused starts it,
    /// any move ends a pause, and a win or a capture stops it.
    pub fn follow(&mut self, result: &Result<Report, Refusal>) {
        self.clock = match (result, self.clock) {
            (Ok(report), _) if report.outcome != Outcome::Playing => Clock::Waiting,
            (Err(_), Clock::Waiting) => Clock::Waiting,
            _ => Clock::Running,
        };
        self.update_scheduler();
    }

    /// Pauses a running clock, and starts any other.
    pub fn toggle(&mut self) {
        self.clock = if self.clock == Clock::Running { Clock::Paused } else { Clock::Running };
    }

    /// Pauses the clock if it runs.
    pub fn pause(&mut self) {
        if self.clock == Clock::Running {
            self.clock = Clock::Paused;
        }
    }

    /// Whether time alone will bring another event.
    pub fn is_live(&self) -> bool {
        self.clock == Clock::Running || self.scheduler.keys.due().is_some()
    }

    /// Passes any change of the public fields on to the scheduler.
    fn update_scheduler(&mut self) {
        let interval = self.speed.scale(self.key_repeat.interval);
        self.scheduler.keys.key_repeat = KeyRepeat { interval, ..self.key_repeat };
        match self.clock {
            Clock::Waiting => self.scheduler.reset_clock(),
            Clock::Paused => self.scheduler.pause(self.now),
            Clock::Running => {}
        }
    }
}
