//! What the screens that run on a clock have in common.

use crate::app::context::Context;
use crate::app::input::Action;
use crate::app::screen::{Banner, Offer, Pace, Ticking, Tone};
use crate::store::Speed;
use std::time::Duration;
use yellowline::rules::{Outcome, Refusal, Report};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Clock {
    /// For the first move. Also once the round is over.
    #[default]
    Waiting,
    Running,
    Paused,
}

impl Clock {
    /// The first move that is not refused starts the clock, any move ends a pause, and a win or a
    /// capture stops it.
    pub fn follow(&mut self, result: &Result<Report, Refusal>) {
        *self = match (result, *self) {
            (Ok(report), _) if report.outcome != Outcome::Playing => Self::Waiting,
            (Err(_), Self::Waiting) => Self::Waiting,
            _ => Self::Running,
        };
    }

    pub fn toggle(&mut self) {
        *self = if *self == Self::Running { Self::Paused } else { Self::Running };
    }

    pub fn pause(&mut self) {
        if *self == Self::Running {
            *self = Self::Paused;
        }
    }

    /// The pace of a game with this `tick` at `speed`, which scales the tick and the run together.
    pub fn pace(self, tick: Duration, speed: Speed, cx: &Context) -> Pace {
        Pace { cadence: cx.store.settings.cadence(speed), ticking: self.ticking(speed.scale(tick)) }
    }

    pub fn ticking(self, period: Duration) -> Ticking {
        match self {
            Self::Waiting => Ticking::Off,
            Self::Running => Ticking::Every(period),
            Self::Paused => Ticking::Paused,
        }
    }

    pub fn offers(self) -> Vec<Offer> {
        let pause = match self {
            Self::Waiting => None,
            Self::Running => Some(Offer::main(Action::Pause, "Pause")),
            Self::Paused => Some(Offer::main(Action::Pause, "Go on")),
        };
        [Offer::arrows("Move; hold to run")].into_iter().chain(pause).collect()
    }

    pub fn banner(self) -> Option<Banner> {
        (self == Self::Paused).then(|| Banner::new(Tone::Plain, "Paused", "Move to go on."))
    }
}

pub fn speed_offers() -> [Offer; 2] {
    [Offer::main(Action::Slower, "Slower"), Offer::main(Action::Faster, "Faster")]
}

/// The speed that `Slower` or `Faster` makes of `speed`.
pub fn shifted(speed: Speed, action: Action) -> Speed {
    speed.shifted(if action == Action::Faster { 1 } else { -1 })
}

/// Does `Slower` or `Faster` to the game speed in the settings.
pub fn shift_game_speed(action: Action, cx: &mut Context) {
    let speed = shifted(cx.store.settings.speed, action);
    cx.store.settings.update(move |settings| settings.speed = speed);
}
