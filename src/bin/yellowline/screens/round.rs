//! One level in real time.

use super::kit::*;
use crate::board::{BoardView, Setting};
use crate::context::Context;
use crate::input::Action;
use crate::navigation::Destination;
use crate::paint::Rect;
use std::path::PathBuf;
use std::time::Duration;
use yellowline::level::{Level, Moves};
use yellowline::play::{Clock, Recording, Session};
use yellowline::rules::{Event, Game, Outcome, Timing};

const HELP: &str = "Take every berry, then reach an exit if there is one. The clock starts with your \
    first move. Predators fall into pits, and crash into each other.";

pub struct Round {
    level: Level,
    record: Option<PathBuf>,
    game: Game,
    moves: Moves,
    time: Duration,
    live: RealTime,
}

impl Round {
    pub fn new(level: Level, record: Option<PathBuf>) -> Self {
        let game = Game::new(&level.setup);
        let live = RealTime::new(level.tick, Setting::of(&level));
        Self { level, record, game, moves: Moves::default(), time: Duration::ZERO, live }
    }

    fn apply(&mut self, event: Event, cx: &mut Context) {
        let Some(report) = self.live.follow(event, self.game.apply(event), cx) else { return };
        self.moves.0.push(event);
        if report.outcome != Outcome::Playing {
            record_moves(self.record.as_deref(), &self.moves, cx);
        }
    }
}

impl Screen for Round {
    fn offers(&self, _cx: &Context) -> Vec<Offer> {
        let mut offers = match self.game.outcome() {
            Outcome::Playing => self.live.offers(),
            _ => vec![
                Offer::main(Action::Confirm, "Play again"),
                Offer::main(Action::Replay, "Replay"),
                Offer::main(Action::CopyMoves, "Copy moves"),
            ],
        };
        offers.push(Offer::main(Action::Restart, "Restart"));
        offers.extend(speed_offers());
        offers
    }

    fn controls(&self, _cx: &Context) -> Vec<Control> {
        self.live.controls()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Move(direction) => self.apply(Event::Move(direction), cx),
            Action::Restart | Action::Confirm => {
                self.game = Game::new(&self.level.setup);
                (self.moves, self.time) = (Moves::default(), Duration::ZERO);
                self.live.session.clock = Clock::Waiting;
            }
            Action::Replay => {
                let recording =
                    Recording::Level(self.level.clone(), self.moves.clone(), Timing::RealTime);
                cx.open(Destination::Playback(recording));
            }
            Action::CopyMoves => cx.copy(self.moves.to_string()),
            _ => self.live.act(action, cx),
        }
    }

    fn session(&mut self) -> Option<&mut Session> {
        Some(&mut self.live.session)
    }

    fn runs_to_the_mouse(&self) -> bool {
        true
    }

    fn tick(&mut self, cx: &mut Context) {
        self.time += self.live.session.period();
        self.apply(Event::Tick, cx);
    }

    fn update(&mut self, area: Rect, cx: &mut Context) {
        self.live.keep_pace(cx.store.settings.speed, cx);
        self.live.view.show_game(&self.game, area, cx);
    }

    fn labels(&self, cx: &Context) -> Labels {
        let after = format!("After {}.", seconds(self.time));
        let berries = (self.game.berries() > 0).then(|| Stat::new("Berries", self.game.berries()));
        let always =
            [Stat::new("Time", seconds(self.time)), Stat::new("Speed", cx.store.settings.speed)];
        Labels {
            title: self.level.title().into(),
            stats: berries.into_iter().chain(always).collect(),
            caption: goal_of(&self.level, &self.game),
            banner: match self.game.outcome() {
                Outcome::Playing => self.live.banner(),
                Outcome::Won => Some(
                    Banner::new(Tone::Good, "You win", after)
                        .leading_to(&[Action::Confirm, Action::Replay]),
                ),
                Outcome::Caught => Some(
                    Banner::new(Tone::Bad, "Caught", after)
                        .leading_to(&[Action::Confirm, Action::Replay]),
                ),
            },
            help: HELP,
        }
    }

    fn view(&mut self) -> Option<&mut BoardView> {
        Some(&mut self.live.view)
    }

    fn level(&self) -> Option<Level> {
        Some(self.level.clone())
    }
}
