//! The opening screen: a free chase between the prey and one line predator, which never ends.

use crate::draw::board::{Biome, PREY, Projection, unit_vector};
use crate::draw::paint::{Align, Art, Canvas, Font, Rect, Sprite};
use crate::input::{self, shortcut};
use crate::screens::common::{ClockAction, RealTime, seconds};
use crate::store::link::Link;
use crate::ui::navigation::{Mode, Request};
use crate::ui::{
    Actions, Banner, Command, Context, Event, Hud, Screen, ScreenParts, Shareable, Stat, Tone,
};
use glam::vec2;
use std::time::Duration;
use yellowline::level::{Level, TickInterval};
use yellowline::play::{Clock, Speed};
use yellowline::rules::{self, Cell, Chase, Direction, Grid, Kind, Outcome, Pos, Setup};

const HELP: &str = "The predator walks the yellow dots, one each tick, and draws a new straight line \
    whenever you move. Tapping will not shake it off, but a held key outruns it. So does holding the \
    mouse button where you want to go.";

const TOUCH_HELP: &str = "The predator walks the yellow dots, one each tick, and draws a new straight \
    line whenever you move. Swipe anywhere and hold on to outrun it, and slide to steer.";

/// A catch is shown for at least this long, so that several in a row cannot make the banner flash.
const MIN_BANNER_TIME: Duration = Duration::from_secs(1);

/// How long the title takes to fade out, in seconds.
const TITLE_FADE_SECONDS: f32 = 0.6;

/// While a new best time is running, it is stored this often, to spare the disk.
const AUTOSAVE_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Clock(ClockAction),
    Restart,
    GoTo(Mode),
}

impl input::Action for Action {}

/// When the prey was caught, and how long it had been free.
#[derive(Clone, Copy)]
struct Catch {
    at: Duration,
    free_for: Duration,
}

/// The opening screen, on which one predator chases the prey with no end.
pub struct FreeChase {
    chase: Chase,
    /// How long the prey has been free. It is counted in ticks, so a pause adds nothing.
    time_free: Duration,
    /// The speed that all of `time_free` was played at.
    speed: Speed,
    last_catch: Option<Catch>,
    /// When the first move was made.
    started_at: Option<Duration>,
    real_time: RealTime,
}

/// The board of the free chase.
fn opening_setup() -> Setup {
    let mut setup = Setup::new(Grid::new(40, 28), Pos::new(34, 8));
    setup.put(Pos::new(4, 20), Cell::Predator(Kind::Line));
    setup
}

impl FreeChase {
    pub fn new(cx: &Context) -> Self {
        let setup = opening_setup();
        Self {
            chase: Chase::new(setup.grid().clone(), setup.prey(), setup.spawns()),
            time_free: Duration::ZERO,
            speed: cx.store.settings.speed,
            last_catch: None,
            started_at: None,
            real_time: RealTime::new(TickInterval::default(), Biome::default()),
        }
    }

    fn stored_best(&self, cx: &Context) -> Duration {
        cx.store.records.best_chase(self.speed)
    }

    fn save_best(&self, cx: &mut Context) {
        if self.time_free.as_millis() > self.stored_best(cx).as_millis() {
            cx.store.records.edit().note_chase(self.speed, self.time_free);
        }
    }

    fn restart_timer(&mut self, cx: &mut Context) {
        self.save_best(cx);
        self.time_free = Duration::ZERO;
    }

    fn apply(&mut self, event: rules::Event, cx: &mut Context) {
        let was_caught = self.chase.board().is_caught();
        let result = self.chase.apply(event);
        let Some(report) = self.real_time.show_result(event, result, cx) else { return };
        self.started_at.get_or_insert(cx.now);
        if was_caught {
            self.restart_timer(cx);
        }
        if report.outcome == Outcome::Caught {
            self.last_catch = Some(Catch { at: cx.now, free_for: self.time_free });
        }
    }
}

impl Actions for FreeChase {
    type Action = Action;

    fn commands(&self, _cx: &Context) -> Vec<Command> {
        let mut commands = self.real_time.commands(Action::Clock(ClockAction::Pause));
        commands.extend([
            Command::footer(Action::Restart, shortcut::RESTART, "Restart"),
            Command::footer(Action::GoTo(Mode::Puzzles), shortcut::NEXT, "Puzzles"),
            Command::footer(Action::GoTo(Mode::Arcade), shortcut::CONFIRM, "Arcade"),
        ]);
        commands.extend(ClockAction::speed_commands(Action::Clock));
        commands
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Clock(action) => self.real_time.act(action, cx),
            Action::Restart => {
                self.save_best(cx);
                *self = Self::new(cx);
            }
            Action::GoTo(mode) => cx.request(Request::Show(mode)),
        }
    }
}

impl Screen for FreeChase {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Move(direction) => self.apply(rules::Event::Move(direction), cx),
            Event::Tick => {
                self.time_free += self.real_time.session.period();
                self.apply(rules::Event::Tick, cx);
            }
            _ => {}
        }
    }

    fn autosave(&mut self, cx: &mut Context) {
        let is_running = self.real_time.session.clock == Clock::Running;
        if !is_running || self.time_free >= self.stored_best(cx) + AUTOSAVE_INTERVAL {
            self.save_best(cx);
        }
    }

    fn update(&mut self, area: Rect, cx: &mut Context) {
        // Each speed has its own best time, so a time cannot run on across a change of speed.
        if self.speed != cx.store.settings.speed {
            self.restart_timer(cx);
            self.speed = cx.store.settings.speed;
        }
        self.real_time.apply_settings(cx);
        self.real_time.view.show_chase(&self.chase, area, cx);
    }

    fn hud(&self, cx: &Context) -> Hud {
        let best = seconds(self.stored_best(cx).max(self.time_free));
        let is_caught = self.chase.board().is_caught();
        let catch =
            self.last_catch.filter(|catch| is_caught || cx.now < catch.at + MIN_BANNER_TIME);
        let caption = match self.real_time.session.clock {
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
            Banner::new(Tone::Bad, "Caught", detail)
                .button(Action::Restart)
                .button(Action::GoTo(Mode::Puzzles))
                .button(Action::GoTo(Mode::Arcade))
        });
        Hud {
            title: "Free chase".into(),
            stats: vec![
                Stat::new("Free", seconds(self.time_free)),
                Stat::new("Best", &best),
                Stat::new("Speed", cx.store.settings.speed),
            ],
            caption: caption.into(),
            banner: self.real_time.pause_banner().or(banner),
            help: cx.wording(HELP, TOUCH_HELP),
            buttons: self.real_time.buttons(Action::Clock, Action::Restart),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let (view, board) = (&self.real_time.view, self.chase.board());
        let opacity = self
            .started_at
            .map_or(1.0, |at| 1.0 - (cx.now - at).as_secs_f32() / TITLE_FADE_SECONDS);
        let projection = view.projection();
        view.draw_with(canvas, |canvas| {
            if opacity <= 0.0 {
                return;
            }
            draw_title(canvas, projection, opacity);
            if self.started_at.is_none() {
                draw_arrow_keys(canvas, projection, board.prey());
            }
        });
    }

    fn parts(&mut self) -> ScreenParts<'_> {
        self.real_time.parts()
    }

    fn share(&self, _cx: &Context) -> Shareable {
        Shareable {
            level: Some(Level::new(opening_setup())),
            link: Some(Link::Chase),
            gif_clip: None,
        }
    }
}

fn draw_title(canvas: &mut Canvas, projection: &Projection, opacity: f32) {
    // The title lies on the floor, in the corner that the line leaves empty.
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
        canvas.theme.text.faded(opacity),
    );
}

/// Draws the four arrow keys round the prey, to show a new player how to move.
fn draw_arrow_keys(canvas: &mut Canvas, projection: &Projection, prey: Pos) {
    let side = projection.tile.max(16.0) * 1.1;
    for way in Direction::ALL.map(unit_vector) {
        let centre = projection.centre(prey) + (way * vec2(2.1, 2.4) - vec2(0.0, 0.6)) * side;
        canvas.put(
            Sprite::new(Art::ArrowKey.colored(PREY.color), centre, side).pointing(way).faded(0.85),
        );
    }
}
