//! Real time: the clock, its pause, its speed and the held keys.

use super::Speed;
use crate::arcade::{Field, Run};
use crate::controls::{Cadence, Pacer};
use crate::rules::{Direction, Event, Outcome, Refusal, Report};
use std::time::Duration;

/// How many times faster hurried ticks come.
const HURRY: u32 = 4;

/// Whether ticks come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    /// For the first move. The first tick will come a whole period after it.
    Waiting,
    /// They do.
    Running,
    /// The tick that is under way keeps the time that it has had.
    Paused,
}

/// Turns keys and passing time into moves and ticks, the same ones at any frame rate.
///
/// In each frame: [`pass`](Self::pass) the time, report the keys, and play each [`due`](Self::due)
/// event, with its result going to [`follow`](Self::follow).
#[derive(Clone, Debug)]
pub struct Session {
    /// Whether ticks come.
    pub clock: Clock,
    /// The time between ticks at normal speed.
    pub tick: Duration,
    /// How held keys repeat at normal speed.
    pub cadence: Cadence,
    /// Scales the tick and the run together.
    pub speed: Speed,
    pacer: Pacer,
    /// How far events have been played, and how far they should be.
    played: Duration,
    now: Duration,
}

impl Session {
    /// The least delay before a run in the arcade, where it matters which tile the prey stops on.
    pub const ARCADE_DELAY: Duration = Duration::from_millis(180);

    /// A session that waits for its first move.
    pub fn new(tick: Duration, cadence: Cadence) -> Self {
        let (pacer, played, now) = (Pacer::new(cadence), Duration::ZERO, Duration::ZERO);
        Self { clock: Clock::Waiting, tick, cadence, speed: Speed::NORMAL, pacer, played, now }
    }

    /// A session for the arcade, which waits for its first move.
    pub fn for_run(run: &Run) -> Self {
        let mut session =
            Self::new(run.tick(), Cadence { delay: Self::ARCADE_DELAY, ..Cadence::RUN });
        session.keep_time_with(run, false);
        session
    }

    /// Takes the tick and the prey's pace from `run`. Call it after each of the run's events, and
    /// when the key to `hurry` goes down or up. Every move then comes from [`due`](Self::due).
    pub fn keep_time_with(&mut self, run: &Run, hurry: bool) {
        // Rounded up, so that a step too many never fits between two ticks.
        let interval = run.tick() / Field::PACE + Duration::from_micros(1);
        self.cadence = Cadence { interval, is_limit: true, ..self.cadence };
        let is_hurried = hurry && run.can_hurry();
        let tick = if is_hurried { run.tick() / HURRY } else { run.tick() };
        if is_hurried && tick < self.tick {
            self.pacer.shorten(self.played, self.speed.scale(tick));
        }
        self.tick = tick;
    }

    /// The time between ticks at this speed.
    pub fn period(&self) -> Duration {
        self.speed.scale(self.tick)
    }

    /// Lets time pass.
    pub fn pass(&mut self, elapsed: Duration) {
        self.keep_pace();
        self.now += elapsed;
    }

    /// A key went down. Tells whether to move that way now.
    pub fn press(&mut self, direction: Direction) -> bool {
        self.keep_pace();
        self.pacer.steering.press(direction, self.now)
    }

    /// A key went up.
    pub fn release(&mut self, direction: Direction) {
        self.pacer.steering.release(direction, self.now);
    }

    /// Forgets every held key.
    pub fn release_all(&mut self) {
        self.pacer.steering.release_all();
    }

    /// The next event whose time has come. Call it until it gives `None`.
    pub fn due(&mut self) -> Option<Event> {
        self.keep_pace();
        let period = (self.clock == Clock::Running).then(|| self.period());
        let event = self.pacer.next(self.now, period);
        let following = self.pacer.due(self.now, period).filter(|_| event.is_some());
        self.played = following.map_or(self.now, |time| time.min(self.now));
        event
    }

    /// Gives up the time whose events are not played yet. On a machine that cannot keep up, moves
    /// and ticks then slow down together.
    pub fn fall_behind(&mut self) {
        self.now = self.played;
    }

    /// The first move that is not refused starts the clock, any move ends a pause, and a win or a
    /// capture stops it.
    pub fn follow(&mut self, result: &Result<Report, Refusal>) {
        self.clock = match (result, self.clock) {
            (Ok(report), _) if report.outcome != Outcome::Playing => Clock::Waiting,
            (Err(_), Clock::Waiting) => Clock::Waiting,
            _ => Clock::Running,
        };
        self.keep_pace();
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
        self.clock == Clock::Running || self.pacer.steering.due().is_some()
    }

    /// Brings the pacer in line with the public fields.
    fn keep_pace(&mut self) {
        let interval = self.speed.scale(self.cadence.interval);
        self.pacer.steering.cadence = Cadence { interval, ..self.cadence };
        match self.clock {
            Clock::Waiting => self.pacer.rewind(),
            Clock::Paused => self.pacer.pause(self.now),
            Clock::Running => {}
        }
    }
}
