//! Key repeat that suits a chase.
//!
//! The system's own key repeat pauses at every new key, which would stop the prey at each turn.
//! Here a key that is held for a while starts a *run* of repeated steps, and the run carries over
//! from one direction to the next.

use crate::rules::Direction;
use std::time::Duration;

/// A run goes on in a new direction if the next key goes down within this time of the last going
/// up.
const CARRY_OVER: Duration = Duration::from_millis(100);

/// The timing of key repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyRepeat {
    /// How long a key is held before it starts to repeat.
    pub delay: Duration,
    /// The time between repeated steps.
    pub interval: Duration,
    /// Whether taps are limited to that interval too, so that no way of pressing keys is faster.
    pub is_limit: bool,
}

impl KeyRepeat {
    /// For real time: fast enough to outrun a predator that ticks every 100 ms.
    pub const RUN: Self = Self {
        delay: Duration::from_millis(150),
        interval: Duration::from_millis(60),
        is_limit: false,
    };
    /// For turns and menus, where one step too many costs more than one too few.
    pub const TURNS: Self = Self {
        delay: Duration::from_millis(220),
        interval: Duration::from_millis(120),
        is_limit: false,
    };
}

/// A direction for which at least one key is down.
#[derive(Clone, Copy, Debug)]
struct HeldDirection {
    direction: Direction,
    /// How many keys for this direction are down, since an arrow and a letter can both be.
    keys: u8,
    /// When it starts to repeat. If it is released before then, it was a tap.
    runs_from: Duration,
}

/// A run of repeated steps.
#[derive(Clone, Copy, Debug)]
struct Run {
    direction: Direction,
    /// When its last key went up, if it has.
    ended: Option<Duration>,
}

/// A press that must wait for the [limit](KeyRepeat::is_limit) before it steps.
#[derive(Clone, Copy, Debug)]
struct Tap {
    direction: Direction,
    due: Duration,
}

/// Turns presses and releases of the direction keys into steps.
///
/// A press steps at once, and a held key repeats. A run carries over to the next direction with no
/// new delay. A tap at right angles to a run makes one sidestep, and two held keys take turns,
/// which gives a diagonal.
#[derive(Clone, Debug)]
pub struct HeldKeys {
    /// How held keys repeat. It may change at any time.
    pub key_repeat: KeyRepeat,
    /// The held directions, oldest first.
    held: Vec<HeldDirection>,
    run: Option<Run>,
    tap: Option<Tap>,
    last_step: Duration,
    last_direction: Option<Direction>,
}

impl HeldKeys {
    /// The state with no key held.
    pub fn new(key_repeat: KeyRepeat) -> Self {
        Self {
            key_repeat,
            held: Vec::new(),
            run: None,
            tap: None,
            last_step: Duration::ZERO,
            last_direction: None,
        }
    }

    /// Notes that a key for `direction` went down. Returns whether to step that way now, which is
    /// so unless another key holds that direction already.
    ///
    /// Under a [limit](KeyRepeat::is_limit) it always returns `false`: the step becomes
    /// [due](Self::due) now, or as soon as the limit allows. Only the latest such press waits.
    pub fn press(&mut self, direction: Direction, now: Duration) -> bool {
        if let Some(held) = self.held.iter_mut().find(|held| held.direction == direction) {
            held.keys += 1;
            return false;
        }
        let carried = self.run.is_some_and(|run| {
            run.direction != direction && run.ended.is_some_and(|ended| now <= ended + CARRY_OVER)
        });
        let reversed = self.run.is_some()
            && self.held.iter().any(|held| held.direction == direction.opposite());
        if self.held.is_empty() {
            self.run = None;
        }
        let runs_from = if carried || reversed { now } else { now + self.key_repeat.delay };
        self.held.push(HeldDirection { direction, keys: 1, runs_from });
        if self.key_repeat.is_limit {
            let earliest =
                self.last_direction.map_or(now, |_| self.last_step + self.key_repeat.interval);
            self.tap = Some(Tap { direction, due: now.max(earliest) });
            return false;
        }
        (self.last_step, self.last_direction) = (now, Some(direction));
        true
    }

    /// Notes that a key for `direction` went up.
    pub fn release(&mut self, direction: Direction, now: Duration) {
        let Some(index) = self.held.iter().position(|held| held.direction == direction) else {
            return;
        };
        self.held[index].keys -= 1;
        if self.held[index].keys > 0 {
            return;
        }
        self.held.remove(index);
        match (&mut self.run, self.held.last_mut()) {
            (Some(_), Some(still_held)) => still_held.runs_from = still_held.runs_from.min(now),
            (Some(run), None) => *run = Run { direction, ended: Some(now) },
            (None, _) => {}
        }
    }

    /// Forgets every held key, as when the window loses focus and will hear of no release.
    pub fn release_all(&mut self) {
        *self = Self::new(self.key_repeat);
    }

    /// When the next step is due, if a key is held or a tap waits.
    pub fn due(&self) -> Option<Duration> {
        if let Some(tap) = self.tap {
            return Some(tap.due);
        }
        let first = self.active().map(|held| held.runs_from).min()?;
        Some(first.max(self.last_step + self.key_repeat.interval))
    }

    /// Takes the next step, if it is due by `now`.
    pub fn repeat(&mut self, now: Duration) -> Option<Direction> {
        let due = self.due().filter(|&due| due <= now)?;
        if let Some(Tap { direction, .. }) = self.tap.take() {
            (self.last_step, self.last_direction) = (due, Some(direction));
            return Some(direction);
        }
        let running = self.active().filter(|held| held.runs_from <= due);
        let direction = running
            .map(|held| held.direction)
            .min_by_key(|&direction| Some(direction) == self.last_direction)?;
        (self.last_step, self.last_direction) = (due, Some(direction));
        self.run = Some(Run { direction, ended: None });
        Some(direction)
    }

    /// The held directions that count. Of two opposite ones, only the newer does.
    fn active(&self) -> impl Iterator<Item = &HeldDirection> {
        self.held.iter().enumerate().filter_map(|(index, held)| {
            let opposed = |newer: &HeldDirection| newer.direction == held.direction.opposite();
            (!self.held[index..].iter().any(opposed)).then_some(held)
        })
    }
}
