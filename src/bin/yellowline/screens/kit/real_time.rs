//! What the screens that are played against the clock have in common.

use super::{Banner, Control, Offer, Tone};
use crate::board::{BoardView, Setting};
use crate::context::Context;
use crate::input::Action;
use yellowline::controls::Cadence;
use yellowline::level::Tick;
use yellowline::play::{Clock, Session, Speed};
use yellowline::rules::{Event, Refusal, Report};

pub struct RealTime {
    pub session: Session,
    pub view: BoardView,
}

impl RealTime {
    pub fn new(tick: Tick, setting: Setting) -> Self {
        Self { session: Session::new(tick.duration(), Cadence::RUN), view: BoardView::new(setting) }
    }

    /// Shows what `event` did and lets the clock follow. Gives the report, unless it was refused.
    pub fn follow(
        &mut self,
        event: Event,
        result: Result<Report, Refusal>,
        cx: &Context,
    ) -> Option<Report> {
        self.view.react(event, &result, cx);
        self.session.follow(&result);
        result.ok()
    }

    pub fn act(&mut self, action: Action, cx: &mut Context) {
        let speed = shifted(cx.store.settings.speed, action);
        match action {
            Action::Pause => self.session.toggle(),
            Action::Slower | Action::Faster => cx.store.settings.edit().speed = speed,
            _ => {}
        }
    }

    pub fn keep_pace(&mut self, speed: Speed, cx: &Context) {
        (self.session.speed, self.session.cadence) = (speed, cx.store.settings.cadence());
    }

    pub fn offers(&self) -> Vec<Offer> {
        let pause = match self.session.clock {
            Clock::Waiting => None,
            Clock::Running => Some(Offer::main(Action::Pause, "Pause")),
            Clock::Paused => Some(Offer::main(Action::Pause, "Go on")),
        };
        [Offer::arrows("Move; hold to run")].into_iter().chain(pause).collect()
    }

    pub fn pause_control(&self) -> Control {
        Control::pause_or("Go on", self.session.clock != Clock::Paused)
    }

    pub fn controls(&self) -> Vec<Control> {
        vec![Control::SLOWER, Control::FASTER, Control::RESTART, self.pause_control()]
    }

    pub fn banner(&self) -> Option<Banner> {
        (self.session.clock == Clock::Paused)
            .then(|| Banner::new(Tone::Plain, "Paused", "Move to go on."))
    }
}

pub fn speed_offers() -> [Offer; 2] {
    [Offer::main(Action::Slower, "Slower"), Offer::main(Action::Faster, "Faster")]
}

/// The speed that `Slower` or `Faster` makes of `speed`.
pub fn shifted(speed: Speed, action: Action) -> Speed {
    speed.shifted(if action == Action::Faster { 1 } else { -1 })
}
