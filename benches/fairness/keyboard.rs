//! The game's own key handling, driven as the window drives it.

use std::time::Duration;
use yellowline::controls::{Cadence, Pacer};
use yellowline::level::Level;
use yellowline::rules::{Direction, Event};

/// What happens to a key.
#[derive(Clone, Copy)]
pub enum Action {
    Press,
    Release,
}

/// A direction's key going down or up.
#[derive(Clone, Copy)]
pub struct Key {
    pub action: Action,
    pub direction: Direction,
}

/// Turns keys and the time into the events of one attempt.
#[derive(Clone)]
pub struct Keyboard {
    pacer: Pacer,
    tick: Duration,
    /// The clock starts with the first move.
    started: bool,
}

impl Keyboard {
    pub fn new(level: &Level) -> Self {
        Self { pacer: Pacer::new(Cadence::RUN), tick: level.tick.duration(), started: false }
    }

    /// Plays `keys` at `now`, and then every step and tick that is due.
    pub fn frame(
        &mut self,
        now: Duration,
        keys: impl IntoIterator<Item = Key>,
        mut apply: impl FnMut(Event),
    ) {
        for Key { action, direction } in keys {
            match action {
                Action::Release => self.pacer.steering.release(direction, now),
                Action::Press => {
                    if self.pacer.steering.press(direction, now) {
                        self.started = true;
                        apply(Event::Move(direction));
                    }
                }
            }
        }
        while let Some(event) = self.pacer.next(now, self.started.then_some(self.tick)) {
            apply(event);
        }
    }
}
