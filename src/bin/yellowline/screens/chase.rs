//! The opening screen: one prey, one line predator, and nothing that ends.

use super::kit::*;
use crate::board::BoardView;
use crate::context::Context;
use crate::input::Action;
use crate::navigation::{Mode, Request};
use crate::paint::Rect;
use std::time::Duration;
use yellowline::level::{Level, Tick};
use yellowline::play::{Clock, Session};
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
    /// Since the prey last set off. It is counted in ticks, so a pause adds nothing.
    free: Duration,
    last_catch: Option<Catch>,
    live: RealTime,
}

fn opening() -> Setup {
    let mut setup = Setup::new(Grid::new(40, 28), Pos::new(34, 8));
    setup.put(Pos::new(4, 20), Cell::Predator(Kind::Line));
    setup
}

fn best(cx: &Context) -> Duration {
    Duration::from_millis(cx.store.records.chase_millis)
}

impl FreeChase {
    pub fn new() -> Self {
        let setup = opening();
        Self {
            chase: Chase::new(setup.grid().clone(), setup.prey(), setup.spawns()),
            free: Duration::ZERO,
            last_catch: None,
            live: RealTime::new(Tick::default()),
        }
    }

    fn keep_best(&self, cx: &mut Context) {
        if self.free > best(cx) {
            cx.store.records.edit().chase_millis = self.free.as_millis() as u64;
        }
    }

    fn apply(&mut self, event: Event, cx: &mut Context) {
        let was_caught = self.chase.board().is_caught();
        let Some(report) = self.live.follow(event, self.chase.apply(event), cx) else { return };
        if was_caught {
            self.free = Duration::ZERO;
        }
        if report.outcome == Outcome::Caught {
            self.keep_best(cx);
            self.last_catch = Some(Catch { at: cx.now, free_for: self.free });
        }
    }
}

impl Screen for FreeChase {
    fn offers(&self, _cx: &Context) -> Vec<Offer> {
        let mut offers = self.live.offers();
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
            Action::Restart => {
                self.keep_best(cx);
                *self = Self::new();
            }
            Action::Confirm => cx.request(Request::Show(Mode::Arcade)),
            _ => self.live.act(action, cx),
        }
    }

    fn session(&mut self) -> Option<&mut Session> {
        Some(&mut self.live.session)
    }

    fn tick(&mut self, cx: &mut Context) {
        self.free += self.live.session.period();
        // Not on every tick, for the disk's sake.
        if self.free >= best(cx) + Duration::from_secs(1) {
            self.keep_best(cx);
        }
        self.apply(Event::Tick, cx);
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.keep_best(cx);
    }

    fn update(&mut self, area: Rect, cx: &mut Context) {
        if self.live.session.clock != Clock::Running {
            self.keep_best(cx);
        }
        self.live.keep_pace(cx.store.settings.speed, cx);
        self.live.view.show_chase(&self.chase, area, cx);
    }

    fn labels(&self, cx: &Context) -> Labels {
        let best = seconds(best(cx).max(self.free));
        let held = self.chase.board().is_caught();
        let catch = self.last_catch.filter(|catch| held || cx.now < catch.at + CATCH_SHOWS);
        let caption = match self.live.session.clock {
            _ if catch.is_some() => "Nothing ends here. Move, and the chase is on again.",
            Clock::Waiting => {
                "You are blue. The yellow dots are the predator's plan. It waits for your move."
            }
            Clock::Running | Clock::Paused => "Every move you make redraws the line.",
        };
        let banner = catch.map(|Catch { free_for, .. }| {
            let detail = format!("Free for {}. Your best is {best}.", seconds(free_for));
            Banner::new(Tone::Bad, "Caught", detail)
        });
        Labels {
            title: "Free chase".into(),
            stats: vec![
                Stat::new("Free", seconds(self.free)),
                Stat::new("Best", &best),
                Stat::new("Speed", cx.store.settings.speed),
            ],
            caption: caption.into(),
            banner: self.live.banner().or(banner),
            help: HELP,
        }
    }

    fn view(&mut self) -> Option<&mut BoardView> {
        Some(&mut self.live.view)
    }

    fn level(&self) -> Option<Level> {
        Some(Level::new(opening()))
    }
}
