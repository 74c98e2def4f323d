//! What the screens that are played against the clock have in common.

use crate::draw::board::{Biome, BoardView};
use crate::draw::paint::Art;
use crate::input::{self, AnyAction, shortcut};
use crate::ui::{Banner, Command, Context, ScreenParts, Tone, TouchButton};
use yellowline::controls::KeyRepeat;
use yellowline::level::TickInterval;
use yellowline::play::{Clock, Session};
use yellowline::rules::{Event, Refusal, Report};

/// The actions that control the clock. A screen wraps them in a variant of its own actions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClockAction {
    Pause,
    /// Goes this many steps faster, or slower.
    ChangeSpeed(isize),
}

impl ClockAction {
    pub fn speed_commands<A: input::Action>(wrap: fn(Self) -> A) -> [Command; 2] {
        [
            Command::footer(wrap(Self::ChangeSpeed(-1)), shortcut::SLOWER, "Slower"),
            Command::footer(wrap(Self::ChangeSpeed(1)), shortcut::FASTER, "Faster"),
        ]
    }

    pub fn speed_buttons<A: input::Action>(wrap: fn(Self) -> A) -> [TouchButton; 2] {
        [
            TouchButton::new(wrap(Self::ChangeSpeed(-1)), Art::Minus, "Slower"),
            TouchButton::new(wrap(Self::ChangeSpeed(1)), Art::Plus, "Faster"),
        ]
    }
}

/// A clock with its held keys, and the view of the board that they drive.
pub struct RealTime {
    pub session: Session,
    pub view: BoardView,
}

impl RealTime {
    pub fn new(tick: TickInterval, biome: Biome) -> Self {
        Self { session: Session::new(tick.duration(), KeyRepeat::RUN), view: BoardView::new(biome) }
    }

    /// Animates what `event` did, and starts or stops the clock to match. Returns the report,
    /// unless the event was refused.
    pub fn show_result(
        &mut self,
        event: Event,
        result: Result<Report, Refusal>,
        cx: &Context,
    ) -> Option<Report> {
        self.view.react(event, &result, cx);
        self.session.follow(&result);
        result.ok()
    }

    pub fn act(&mut self, action: ClockAction, cx: &mut Context) {
        match action {
            ClockAction::Pause => self.session.toggle(),
            ClockAction::ChangeSpeed(steps) => {
                cx.store.settings.edit().speed = cx.store.settings.speed.shifted(steps)
            }
        }
    }

    /// Takes the speed and the key repeat from the settings.
    pub fn apply_settings(&mut self, cx: &Context) {
        let settings = &cx.store.settings;
        self.session.speed = settings.speed;
        self.session.key_repeat = settings.key_repeat();
    }

    pub fn parts(&mut self) -> ScreenParts<'_> {
        let (session, view) = (Some(&mut self.session), Some(&mut self.view));
        ScreenParts { session, view, is_steered_by_mouse: true, ..ScreenParts::default() }
    }

    /// The commands for moving, and for pausing once the clock has started.
    pub fn commands(&self, pause: impl Into<AnyAction>) -> Vec<Command> {
        let label = match self.session.clock {
            Clock::Waiting => None,
            Clock::Running => Some("Pause"),
            Clock::Paused => Some("Go on"),
        };
        let pause = label.map(|label| Command::footer(pause, shortcut::PAUSE, label));
        [Command::arrows("Move; hold to run")].into_iter().chain(pause).collect()
    }

    pub fn pause_button(&self, pause: impl Into<AnyAction>) -> TouchButton {
        TouchButton::pause_or(pause, "Go on", self.session.clock != Clock::Paused)
    }

    /// The touch buttons of a screen that has only a clock and Restart.
    pub fn buttons<A: input::Action>(
        &self,
        wrap: fn(ClockAction) -> A,
        restart: A,
    ) -> Vec<TouchButton> {
        let [slower, faster] = ClockAction::speed_buttons(wrap);
        vec![
            slower,
            faster,
            TouchButton::restart(restart),
            self.pause_button(wrap(ClockAction::Pause)),
        ]
    }

    pub fn pause_banner(&self) -> Option<Banner> {
        (self.session.clock == Clock::Paused)
            .then(|| Banner::new(Tone::Plain, "Paused", "Move to go on."))
    }
}
