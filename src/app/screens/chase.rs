//! The opening screen: one prey, one line predator, and nothing that ends.

use super::real_time::{Clock, shift_game_speed, speed_offers};
use super::words::seconds;
use crate::app::board::BoardView;
use crate::app::context::{Context, Request};
use crate::app::input::{Action, Mode};
use crate::app::paint::{Canvas, Rect};
use crate::app::screen::{Banner, Labels, Offer, Pace, Screen, Stat, Tone};
use std::time::Duration;
use yellowline::level::{Level, Tick};
use yellowline::rules::{Cell, Chase, Event, Grid, Kind, Outcome, Pos, Setup};

const HELP: &str = "The predator walks the yellow dots, one each tick, and draws a new straight line \
    whenever you move. Tapping will not shake it off, but a held key outruns it.";

/// A catch shows for at least this long, so that a run of them cannot make the banner flash.
const CATCH_SHOWS: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
struct Catch {
    at: Duration,
    free_for: Duration,
}

pub struct FreeChase {
    chase: Chase,
    clock: Clock,
    /// Since the prey last set off. It is counted in ticks, so a pause adds nothing.
    free: Duration,
    best: Duration,
    last_catch: Option<Catch>,
    view: BoardView,
}

fn opening() -> Setup {
    let mut setup = Setup::new(Grid::new(40, 28), Pos::new(34, 8));
    setup.put(Pos::new(4, 20), Cell::Predator(Kind::Line));
    setup
}

impl FreeChase {
    pub fn new() -> Self {
        let setup = opening();
        Self {
            chase: Chase::new(setup.grid().clone(), setup.prey(), setup.spawns()),
            clock: Clock::Waiting,
            free: Duration::ZERO,
            best: Duration::ZERO,
            last_catch: None,
            view: BoardView::default(),
        }
    }

    fn apply(&mut self, event: Event, cx: &mut Context) {
        let was_caught = self.chase.board().is_caught();
        let result = self.chase.apply(event);
        self.view.react(event, &result, self.chase.board(), cx);
        self.clock.follow(&result);
        let Ok(report) = result else { return };
        if was_caught {
            self.free = Duration::ZERO;
        }
        if report.outcome == Outcome::Caught {
            self.last_catch = Some(Catch { at: cx.now, free_for: self.free });
        }
    }
}

impl Screen for FreeChase {
    fn offers(&self, _cx: &Context) -> Vec<Offer> {
        let mut offers = self.clock.offers();
        offers.extend([
            Offer::main(Action::Restart, "Restart"),
            Offer::main(Action::Confirm, "Arcade"),
        ]);
        offers.extend(speed_offers());
        offers
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Move(direction) => self.apply(Event::Move(direction), cx),
            Action::Pause => self.clock.toggle(),
            Action::Restart => *self = Self { best: self.best, ..Self::new() },
            Action::Slower | Action::Faster => shift_game_speed(action, cx),
            Action::Confirm => cx.request(Request::Show(Mode::Arcade)),
            _ => {}
        }
    }

    fn pace(&self, cx: &Context) -> Pace {
        self.clock.pace(Tick::default().duration(), cx.store.settings.speed, cx)
    }

    fn tick(&mut self, cx: &mut Context) {
        self.free += self.pace(cx).ticking.period().unwrap_or_default();
        self.best = self.best.max(self.free);
        self.apply(Event::Tick, cx);
    }

    fn suspend(&mut self, _cx: &mut Context) {
        self.clock.pause();
    }

    fn update(&mut self, area: Rect, cx: &mut Context) {
        self.view.show_chase(&self.chase, area, cx);
    }

    fn labels(&self, cx: &Context) -> Labels {
        let held = self.chase.board().is_caught();
        let catch = self.last_catch.filter(|catch| held || cx.now < catch.at + CATCH_SHOWS);
        let caption = match self.clock {
            _ if catch.is_some() => "Nothing ends here. Move, and the chase is on again.",
            Clock::Waiting => {
                "You are blue. The yellow dots are the predator's plan. It waits for your move."
            }
            Clock::Running | Clock::Paused => "Every move you make redraws the line.",
        };
        let banner = catch.map(|Catch { free_for, .. }| {
            let detail =
                format!("Free for {}. Your best is {}.", seconds(free_for), seconds(self.best));
            Banner::new(Tone::Bad, "Caught", detail)
        });
        Labels {
            title: "Free chase".into(),
            stats: vec![
                Stat::new("Free", seconds(self.free)),
                Stat::new("Best", seconds(self.best)),
                Stat::new("Speed", cx.store.settings.speed),
            ],
            caption: caption.into(),
            banner: self.clock.banner().or(banner),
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
        Some(Level::new(opening()))
    }
}
