//! The opening screen: one prey, one line predator, and nothing that ends.

use super::kit::*;
use crate::board::{BoardView, PREY, Setting, unit};
use crate::context::Context;
use crate::input::Action;
use crate::navigation::{Mode, Request};
use crate::paint::{Align, Art, Canvas, Font, Rect, Sprite};
use glam::vec2;
use std::time::Duration;
use yellowline::level::{Level, Tick};
use yellowline::play::{Clock, Session};
use yellowline::rules::{Cell, Chase, Direction, Event, Grid, Kind, Outcome, Pos, Setup};

const HELP: &str = "The predator walks the yellow dots, one each tick, and draws a new straight line \
    whenever you move. Tapping will not shake it off, but a held key outruns it. So does holding the \
    mouse button where you want to go.";

const TOUCH_HELP: &str = "The predator walks the yellow dots, one each tick, and draws a new straight \
    line whenever you move. Swipe anywhere and hold on to outrun it, and slide to steer.";

/// A catch shows for at least this long, so that a run of them cannot make the banner flash.
const CATCH_SHOWS: Duration = Duration::from_secs(1);

/// How long the title takes to go, in seconds.
const TITLE_FADES: f32 = 0.6;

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
    /// When the first move was made.
    started: Option<Duration>,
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
            started: None,
            live: RealTime::new(Tick::default(), Setting::default()),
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
        self.started.get_or_insert(cx.now);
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
            Offer::main(Action::Next, "Puzzles"),
            Offer::main(Action::Confirm, "Arcade"),
        ]);
        offers.extend(speed_offers());
        offers
    }

    fn controls(&self, _cx: &Context) -> Vec<Control> {
        self.live.controls()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Move(direction) => self.apply(Event::Move(direction), cx),
            Action::Restart => {
                self.keep_best(cx);
                *self = Self::new();
            }
            Action::Next => cx.request(Request::Show(Mode::Puzzles)),
            Action::Confirm => cx.request(Request::Show(Mode::Arcade)),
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
            _ if catch.is_some() => {
                "Restart, or hold on to break away. Or turn its plan against it, in Puzzles."
            }
            Clock::Waiting => cx.wording(
                "You are blue. The yellow dots are the predator's plan. It waits for your move.",
                "You are blue. The dots are the predator's plan. Swipe anywhere to move, and hold on to run.",
            ),
            Clock::Running | Clock::Paused => "Every move you make redraws the line.",
        };
        let banner = catch.map(|Catch { free_for, .. }| {
            let detail = format!("Free for {}. Your best is {best}.", seconds(free_for));
            Banner::new(Tone::Bad, "Caught", detail).leading_to(&[
                Action::Restart,
                Action::Next,
                Action::Confirm,
            ])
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
            help: cx.wording(HELP, TOUCH_HELP),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let (view, board) = (&self.live.view, self.chase.board());
        let opacity =
            self.started.map_or(1.0, |at| 1.0 - (cx.now - at).as_secs_f32() / TITLE_FADES);
        let (theme, projection) = (canvas.theme, view.projection());
        view.draw_with(canvas, |canvas| {
            if opacity <= 0.0 {
                return;
            }
            // On the floor, in the corner that the line leaves empty.
            let mut title = Rect::around(projection.centre(Pos::new(13, 5)), vec2(330.0, 104.0));
            let font = if projection.tile < 16.0 { Font::BANNER } else { Font::LOGO };
            title.cut_top((Font::LOGO.height() - font.height()) / 2.0);
            canvas.logo(title.cut_top(font.height()), font, opacity);
            let words = if projection.tile < 16.0 { Font::SMALL } else { Font::BODY }.bold();
            canvas.text(
                title.cut_top(words.height()),
                Align::Centre,
                "The predator shows you its plan.",
                words,
                theme.text.faded(opacity),
            );
            let side = projection.tile.max(16.0) * 1.1;
            for way in Direction::ALL.map(unit).into_iter().filter(|_| self.started.is_none()) {
                let centre = projection.centre(board.prey())
                    + (way * vec2(2.1, 2.4) - vec2(0.0, 0.6)) * side;
                canvas.put(
                    Sprite::new(Art::ArrowKey.inked(PREY.color), centre, side)
                        .pointing(way)
                        .faded(0.85),
                );
            }
        });
    }

    fn view(&mut self) -> Option<&mut BoardView> {
        Some(&mut self.live.view)
    }

    fn level(&self) -> Option<Level> {
        Some(Level::new(opening()))
    }
}
