//! The screen on which one level is played in real time.

use crate::draw::board::Biome;
use crate::draw::paint::{Canvas, Rect};
use crate::input::{self, shortcut};
use crate::screens::common::{ClockAction, RealTime, goal_of, record_moves, seconds};
use crate::ui::navigation::Destination;
use crate::ui::{
    Actions, Banner, Command, Context, Event, Hud, Screen, ScreenParts, Shareable, Stat, Tone,
};
use std::path::PathBuf;
use std::time::Duration;
use yellowline::level::{Level, Moves};
use yellowline::play::{Clock, Recording};
use yellowline::rules::{self, Game, Outcome, Timing};

const HELP: &str = "Take every berry, then reach an exit if there is one. The clock starts with your \
    first move. Predators fall into pits, and crash into each other.";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Clock(ClockAction),
    Restart,
    PlayAgain,
    WatchReplay,
    CopyMoves,
}

impl input::Action for Action {}

/// The screen on which one level is played against the clock.
pub struct RealTimeLevel {
    level: Level,
    /// The file that `--record` names.
    record: Option<PathBuf>,
    game: Game,
    moves: Moves,
    time: Duration,
    real_time: RealTime,
}

impl RealTimeLevel {
    pub fn new(level: Level, record: Option<PathBuf>) -> Self {
        let game = Game::new(&level.setup);
        let real_time = RealTime::new(level.tick, Biome::of(&level));
        Self { level, record, game, moves: Moves::default(), time: Duration::ZERO, real_time }
    }

    fn apply(&mut self, event: rules::Event, cx: &mut Context) {
        let Some(report) = self.real_time.show_result(event, self.game.apply(event), cx) else {
            return;
        };
        self.moves.0.push(event);
        if report.outcome != Outcome::Playing {
            record_moves(self.record.as_deref(), &self.moves, cx);
        }
    }
}

impl Actions for RealTimeLevel {
    type Action = Action;

    fn commands(&self, _cx: &Context) -> Vec<Command> {
        let mut commands = match self.game.outcome() {
            Outcome::Playing => self.real_time.commands(Action::Clock(ClockAction::Pause)),
            Outcome::Won | Outcome::Caught => vec![
                Command::footer(Action::PlayAgain, shortcut::CONFIRM, "Play again"),
                Command::footer(Action::WatchReplay, shortcut::WATCH, "Replay"),
                Command::footer(Action::CopyMoves, shortcut::COPY_RESULT, "Copy moves"),
            ],
        };
        commands.push(Command::footer(Action::Restart, shortcut::RESTART, "Restart"));
        commands.extend(ClockAction::speed_commands(Action::Clock));
        commands
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Clock(action) => self.real_time.act(action, cx),
            Action::Restart | Action::PlayAgain => {
                self.game = Game::new(&self.level.setup);
                self.moves = Moves::default();
                self.time = Duration::ZERO;
                self.real_time.session.clock = Clock::Waiting;
            }
            Action::WatchReplay => {
                let recording =
                    Recording::Level(self.level.clone(), self.moves.clone(), Timing::RealTime);
                cx.push(Destination::Playback(recording));
            }
            Action::CopyMoves => cx.copy(self.moves.to_string()),
        }
    }
}

impl Screen for RealTimeLevel {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Move(direction) => self.apply(rules::Event::Move(direction), cx),
            Event::Tick => {
                self.time += self.real_time.session.period();
                self.apply(rules::Event::Tick, cx);
            }
            _ => {}
        }
    }

    fn update(&mut self, area: Rect, cx: &mut Context) {
        self.real_time.apply_settings(cx);
        self.real_time.view.show_game(&self.game, area, cx);
    }

    fn draw(&mut self, canvas: &mut Canvas, _cx: &Context) {
        self.real_time.view.draw(canvas);
    }

    fn hud(&self, cx: &Context) -> Hud {
        let ending = |tone, title| {
            Banner::new(tone, title, format!("After {}.", seconds(self.time)))
                .button(Action::PlayAgain)
                .button(Action::WatchReplay)
        };
        let berries = (self.game.berries() > 0).then(|| Stat::new("Berries", self.game.berries()));
        let always =
            [Stat::new("Time", seconds(self.time)), Stat::new("Speed", cx.store.settings.speed)];
        Hud {
            title: self.level.title().into(),
            stats: berries.into_iter().chain(always).collect(),
            caption: goal_of(&self.level, &self.game),
            banner: match self.game.outcome() {
                Outcome::Playing => self.real_time.pause_banner(),
                Outcome::Won => Some(ending(Tone::Good, "You win")),
                Outcome::Caught => Some(ending(Tone::Bad, "Caught")),
            },
            help: HELP,
            buttons: self.real_time.buttons(Action::Clock, Action::Restart),
        }
    }

    fn parts(&mut self) -> ScreenParts<'_> {
        self.real_time.parts()
    }

    fn share(&self, _cx: &Context) -> Shareable {
        Shareable::level(&self.level)
    }
}
