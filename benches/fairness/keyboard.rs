//! The game's own key handling, driven as the window drives it.

use std::time::Duration;
use yellowline::controls::Cadence;
use yellowline::level::Level;
use yellowline::play::Session;
use yellowline::rules::{Direction, Event, Refusal, Report};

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
    session: Session,
    now: Duration,
}

impl Keyboard {
    pub fn new(level: &Level) -> Self {
        Self { session: Session::new(level.tick.duration(), Cadence::RUN), now: Duration::ZERO }
    }

    /// Plays `keys` at `now`, and then every step and tick that is due.
    pub fn frame(
        &mut self,
        now: Duration,
        keys: impl IntoIterator<Item = Key>,
        mut apply: impl FnMut(Event) -> Result<Report, Refusal>,
    ) {
        let session = &mut self.session;
        session.pass(now - std::mem::replace(&mut self.now, now));
        for Key { action, direction } in keys {
            match action {
                Action::Release => session.release(direction),
                Action::Press if session.press(direction) => {
                    session.follow(&apply(Event::Move(direction)))
                }
                Action::Press => {}
            }
        }
        while let Some(event) = session.due() {
            session.follow(&apply(event));
        }
    }
}
