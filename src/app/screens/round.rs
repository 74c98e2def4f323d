//! One level in real time.

use super::real_time::{Clock, shift_game_speed, speed_offers};
use super::recorder::record_moves;
use super::words::{goal_of, seconds};
use crate::app::board::BoardView;
use crate::app::context::{Context, Destination, Reel, Request};
use crate::app::input::Action;
use crate::app::paint::{Canvas, Rect};
use crate::app::screen::{Banner, Labels, Offer, Pace, Screen, Stat, Tone};
use std::path::PathBuf;
use std::time::Duration;
use yellowline::level::{Level, Moves};
use yellowline::rules::{Event, Game, Outcome, Timing};

const HELP: &str = "Take every berry, then reach an exit if there is one. The clock starts with your \
    first move. Predators fall into pits, and crash into each other.";

pub struct Round {
    level: Level,
    record: Option<PathBuf>,
    game: Game,
    moves: Moves,
    clock: Clock,
    time: Duration,
    view: BoardView,
}

impl Round {
    pub fn new(level: Level, record: Option<PathBuf>) -> Self {
        let game = Game::new(&level.setup);
        let (moves, clock, time, view) = Default::default();
        Self { level, record, game, moves, clock, time, view }
    }

    fn apply(&mut self, event: Event, cx: &mut Context) {
        let result = self.game.apply(event);
        self.view.react(event, &result, self.game.board(), cx);
        self.clock.follow(&result);
        let Ok(report) = result else { return };
        self.moves.0.push(event);
        if report.outcome != Outcome::Playing {
            record_moves(self.record.as_deref(), &self.moves, cx);
        }
    }
}

impl Screen for Round {
    fn offers(&self, _cx: &Context) -> Vec<Offer> {
        let mut offers = match self.game.outcome() {
            Outcome::Playing => self.clock.offers(),
            _ => vec![
                Offer::main(Action::Confirm, "Play again"),
                Offer::main(Action::Watch, "Replay"),
            ],
        };
        offers.push(Offer::main(Action::Restart, "Restart"));
        offers.extend(speed_offers());
        offers
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Move(direction) => self.apply(Event::Move(direction), cx),
            Action::Pause => self.clock.toggle(),
            Action::Restart | Action::Confirm => {
                self.game = Game::new(&self.level.setup);
                (self.moves, self.clock, self.time) = Default::default();
            }
            Action::Watch => {
                let reel = Reel::Level(self.level.clone(), self.moves.clone(), Timing::RealTime);
                cx.request(Request::Push(Destination::Watch(reel)));
            }
            Action::Slower | Action::Faster => shift_game_speed(action, cx),
            _ => {}
        }
    }

    fn pace(&self, cx: &Context) -> Pace {
        self.clock.pace(self.level.tick.duration(), cx.store.settings.speed, cx)
    }

    fn tick(&mut self, cx: &mut Context) {
        self.time += self.pace(cx).ticking.period().unwrap_or_default();
        self.apply(Event::Tick, cx);
    }

    fn suspend(&mut self, _cx: &mut Context) {
        self.clock.pause();
    }

    fn update(&mut self, area: Rect, cx: &mut Context) {
        self.view.show_game(&self.game, area, cx);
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
                Outcome::Playing => self.clock.banner(),
                Outcome::Won => Some(Banner::new(Tone::Good, "You win", after)),
                Outcome::Caught => Some(Banner::new(Tone::Bad, "Caught", after)),
            },
            help: HELP,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _cx: &Context) {
        self.view.draw(canvas);
    }

    fn view(&mut self) -> Option<&mut BoardView> {
        Some(&mut self.view)
    }

    fn level(&self) -> Option<Level> {
        Some(self.level.clone())
    }
}
