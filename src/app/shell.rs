//! The frame around the screens: which one is showing, and what happens in each frame.

use super::chrome::{self, Chrome};
use super::context::{Context, Destination, Request, Work};
use super::dialog::Dialog;
use super::input::{Action, Input, Mode};
use super::paint::{Canvas, Hotspot, Rect, Theme};
use super::routing::Hands;
use super::screen::{Pace, Screen};
use super::screens;
use crate::store::{Document, Store};
use glam::{Vec2, vec2};
use std::collections::BTreeMap;
use std::time::Duration;
use yellowline::controls::{Cadence, Pacer};
use yellowline::level::Level;
use yellowline::rules::Event;

pub const SMALLEST_WINDOW: Vec2 = vec2(640.0, 480.0);
pub const USUAL_WINDOW: Vec2 = vec2(1120.0, 760.0);

/// A longer gap between frames was a stall or a rest, and counts as one ordinary frame.
const LONGEST_FRAME: Duration = Duration::from_millis(400);
const ORDINARY_FRAME: Duration = Duration::from_millis(16);

/// A notice stays for at least this long, and then until the next action.
const READING_TIME: Duration = Duration::from_millis(2000);

/// What the game opens on.
pub enum Launch {
    Mode(Mode),
    Level(Destination),
    Arcade { seed: Option<u64> },
    Lab(Level),
    Editor(Document),
}

/// What the window knows at the start of a frame.
pub struct Frame {
    pub inputs: Vec<Input>,
    pub elapsed: Duration,
    pub pixels: Vec2,
    pub dpi_scale: f32,
}

/// A dialog, and who is waiting for its answer.
pub(super) struct Overlay {
    pub dialog: Dialog,
    /// The action of each row, if it is the menu. Other answers go to the screen.
    pub menu: Option<Vec<Action>>,
}

pub struct Shell {
    pub cx: Context,
    pub(super) mode: Mode,
    /// Each mode keeps its screens, the showing one last. They are made on the first visit.
    pub(super) stacks: BTreeMap<Mode, Vec<Box<dyn Screen>>>,
    pub(super) overlay: Option<Overlay>,
    pub(super) pacer: Pacer,
    pub(super) hands: Hands,
    /// From the last frame, which is what the player clicks on.
    pub(super) hotspots: Vec<Hotspot>,
    bounds: Rect,
    notices: Vec<String>,
    notified_at: Duration,
}

impl Shell {
    pub fn new(launch: Launch, store: Store) -> Self {
        let cx = Context {
            store,
            now: Duration::ZERO,
            elapsed: Duration::ZERO,
            scale: 1.0,
            animating: false,
            requests: Vec::new(),
            chores: Vec::new(),
        };
        let mut shell = Self {
            cx,
            mode: Mode::Chase,
            stacks: BTreeMap::new(),
            overlay: None,
            pacer: Pacer::new(Cadence::RUN),
            hands: Hands::default(),
            hotspots: Vec::new(),
            bounds: Rect::new(Vec2::ZERO, USUAL_WINDOW),
            notices: Vec::new(),
            notified_at: Duration::ZERO,
        };
        let (mode, screen) = screens::launch(launch, &mut shell.cx);
        shell.mode = mode;
        shell.stacks.insert(mode, vec![screen]);
        if mode != Mode::Editor && !shell.cx.store.workshop.drafts.is_empty() {
            shell.cx.notify("A level was left unsaved. Open the Editor to get it back.");
        }
        shell.serve_requests();
        shell
    }

    /// Plays one frame and gives what to show.
    pub fn frame(&mut self, frame: Frame) -> Canvas {
        self.cx.elapsed =
            if frame.elapsed > LONGEST_FRAME { ORDINARY_FRAME } else { frame.elapsed };
        self.cx.now += self.cx.elapsed;
        self.cx.animating = false;
        self.cx.scale = scale_for(frame.pixels, frame.dpi_scale);
        self.bounds = Rect::new(Vec2::ZERO, (frame.pixels / self.cx.scale).max(SMALLEST_WINDOW));
        // Keys come before the clock, so that a key that was let go takes no further step.
        for input in frame.inputs {
            self.receive(input);
            self.serve_requests();
        }
        self.run_clock();
        self.update();
        let mut canvas = self.draw();
        self.hotspots = std::mem::take(&mut canvas.hotspots);
        canvas
    }

    /// Whether the next frame could differ from this one with no new input.
    pub fn is_busy(&self) -> bool {
        let clock_runs = self.pace().tick.is_some() || self.pacer.steering.due().is_some();
        self.cx.animating || clock_runs || self.is_notice_fresh()
    }

    pub(super) fn screen(&self) -> &dyn Screen {
        &**self.stacks[&self.mode].last().expect("a mode has a screen")
    }

    pub(super) fn with_screen<T>(
        &mut self,
        call: impl FnOnce(&mut dyn Screen, &mut Context) -> T,
    ) -> T {
        let screen = self.stacks.get_mut(&self.mode).and_then(|stack| stack.last_mut());
        call(&mut **screen.expect("a mode has a screen"), &mut self.cx)
    }

    pub(super) fn modes(&self) -> Vec<Mode> {
        let has_tab = |mode: &Mode| *mode != Mode::Level || self.stacks.contains_key(mode);
        Mode::ALL.into_iter().filter(has_tab).collect()
    }

    /// Pauses the screen and lets go of every key and drag.
    pub(super) fn suspend(&mut self) {
        self.end_drag();
        self.pacer.steering.release_all();
        self.with_screen(|screen, cx| screen.suspend(cx));
    }

    fn is_notice_fresh(&self) -> bool {
        !self.notices.is_empty() && self.cx.now < self.notified_at + READING_TIME
    }

    pub(super) fn dismiss_read_notices(&mut self) {
        if !self.is_notice_fresh() {
            self.notices.clear();
        }
    }

    pub(super) fn serve_requests(&mut self) {
        while !self.cx.requests.is_empty() {
            let request = self.cx.requests.remove(0);
            if !matches!(request, Request::Notify(_)) {
                self.suspend();
                self.hotspots.clear();
            }
            self.serve(request);
        }
    }

    fn serve(&mut self, request: Request) {
        let cx = &mut self.cx;
        match request {
            Request::Show(mode) => {
                self.mode = mode;
                self.stacks.entry(mode).or_insert_with(|| vec![screens::home(mode, cx)]);
            }
            Request::Push(destination) => {
                self.stacks.entry(self.mode).or_default().push(screens::open(destination, cx));
            }
            Request::Replace(destination) => {
                self.stacks.entry(self.mode).or_default().pop();
                self.serve(Request::Push(destination));
            }
            Request::Edit(work) => self.edit(work),
            Request::Ask(dialog) => self.overlay = Some(Overlay { dialog, menu: None }),
            Request::Notify(text) => {
                self.notices.retain(|old| *old != text);
                self.notices.push(text);
                self.notices.drain(..self.notices.len().saturating_sub(4));
                self.notified_at = cx.now;
            }
        }
    }

    fn edit(&mut self, work: Work) {
        self.mode = Mode::Editor;
        self.stacks.insert(self.mode, vec![screens::editor(work, &mut self.cx)]);
    }

    fn pace(&self) -> Pace {
        match self.overlay {
            Some(_) => Pace { cadence: Cadence::TURNS, tick: None },
            None => self.screen().pace(&self.cx),
        }
    }

    fn run_clock(&mut self) {
        loop {
            let Pace { cadence, tick } = self.pace();
            self.pacer.steering.cadence = cadence;
            match self.pacer.next(self.cx.now, tick) {
                Some(Event::Move(direction)) => self.perform(Action::Move(direction)),
                Some(Event::Tick) => self.with_screen(|screen, cx| screen.tick(cx)),
                None => return,
            }
        }
    }

    fn update(&mut self) {
        let problems: Vec<String> = self.cx.store.problems.try_iter().collect();
        problems.into_iter().for_each(|problem| self.cx.notify(problem));
        let area = chrome::body(self.bounds);
        // An update can open another screen, which needs one too before it is drawn.
        loop {
            self.serve_requests();
            self.with_screen(|screen, cx| screen.update(area, cx));
            if self.cx.requests.is_empty() {
                break;
            }
        }
        if let Some(overlay) = &mut self.overlay {
            overlay.dialog.lay_out(self.bounds);
        }
    }

    fn draw(&mut self) -> Canvas {
        let theme = Theme::named(self.cx.store.settings.theme);
        let mut canvas = Canvas::new(theme, self.bounds, self.cx.scale);
        canvas.pointer = self.hands.pointer.filter(|_| self.overlay.is_none());
        self.screen().draw(&mut canvas, &self.cx);
        let chrome = Chrome {
            modes: self.modes(),
            mode: self.mode,
            labels: self.screen().labels(&self.cx),
            commands: self.commands(),
            prey_height: self.with_screen(|screen, _| screen.view()?.prey_height()),
            notices: &self.notices,
        };
        chrome.draw(&mut canvas);
        if let Some(overlay) = &self.overlay {
            canvas.pointer = self.hands.pointer;
            overlay.dialog.draw(&mut canvas);
        }
        canvas
    }
}

/// Lets a screen store what it was in the middle of.
impl Drop for Shell {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.suspend();
        }
    }
}

/// Follows the display's scale and grows with a large window, but always leaves room for the layout.
fn scale_for(pixels: Vec2, dpi_scale: f32) -> f32 {
    let grown = ((pixels / USUAL_WINDOW).min_element() * 8.0).floor() / 8.0;
    grown.max(dpi_scale).max(1.0).min((pixels / SMALLEST_WINDOW).min_element()).max(0.1)
}
