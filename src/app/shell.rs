//! What happens in each frame: input, then the clock, then the screen's update, then drawing.

use super::chrome::{self, Chrome};
use super::context::{Context, Request};
use super::dialog::Dialog;
use super::input::{Action, Input, Mode};
use super::notices::Notices;
use super::pages::Pages;
use super::paint::{Canvas, Hotspot, Rect, Theme};
use super::routing::Hands;
use super::screen::{Pace, Screen, Ticking};
use super::screens::Launch;
use crate::store::Store;
use glam::{Vec2, vec2};
use std::time::Duration;
use yellowline::controls::{Cadence, Steering};
use yellowline::rules::Event;

pub const SMALLEST_WINDOW: Vec2 = vec2(640.0, 480.0);
pub const USUAL_WINDOW: Vec2 = vec2(1120.0, 760.0);

/// A longer gap between frames was a stall or a rest, and counts as one ordinary frame.
const LONGEST_FRAME: Duration = Duration::from_millis(400);
const ORDINARY_FRAME: Duration = Duration::from_millis(16);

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
    pub(super) pages: Pages,
    pub(super) overlay: Option<Overlay>,
    pub(super) hands: Hands,
    /// From the last frame, which is what the player clicks on.
    pub(super) hotspots: Vec<Hotspot>,
    pub(super) notices: Notices,
    bounds: Rect,
}

impl Shell {
    pub fn new(launch: Launch, store: Store) -> Self {
        let mut cx = Context::new(store);
        let pages = Pages::new(launch, &mut cx);
        if pages.mode() != Mode::Editor && !cx.store.workshop.drafts.is_empty() {
            cx.warn("A level was left unsaved. Open the Editor to get it back.");
        }
        let mut shell = Self {
            cx,
            pages,
            overlay: None,
            hands: Hands::default(),
            hotspots: Vec::new(),
            notices: Notices::default(),
            bounds: Rect::new(Vec2::ZERO, USUAL_WINDOW),
        };
        shell.serve_requests(None);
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
            self.serve_requests(None);
        }
        self.run_clock();
        self.update();
        let mut canvas = self.draw();
        self.hotspots = std::mem::take(&mut canvas.hotspots);
        canvas
    }

    /// Whether the next frame could differ from this one with no new input.
    pub fn is_busy(&self) -> bool {
        let is_steered = self.pages.top().pacer.steering.due().is_some();
        let is_ticking = self.pace().ticking.period().is_some();
        self.cx.animating || is_steered || is_ticking || self.notices.are_fresh(self.cx.now)
    }

    pub(super) fn screen(&self) -> &dyn Screen {
        &*self.pages.top().screen
    }

    pub(super) fn with_screen<T>(
        &mut self,
        call: impl FnOnce(&mut dyn Screen, &mut Context) -> T,
    ) -> T {
        call(&mut *self.pages.top_mut().screen, &mut self.cx)
    }

    pub(super) fn steering(&mut self) -> &mut Steering {
        &mut self.pages.top_mut().pacer.steering
    }

    /// Pauses the screen and lets go of every key and drag.
    pub(super) fn suspend(&mut self) {
        self.end_drag();
        self.steering().release_all();
        self.pages.top_mut().pacer.pause(self.cx.now);
        self.with_screen(|screen, cx| screen.suspend(cx));
    }

    /// Does what the screen has asked for. `cause` is the action that made it ask, if one did.
    pub(super) fn serve_requests(&mut self, cause: Option<Action>) {
        while !self.cx.requests.is_empty() {
            let request = self.cx.requests.remove(0);
            if !matches!(request, Request::Notify(_)) {
                self.suspend();
                self.hotspots.clear();
            }
            let (pages, cx) = (&mut self.pages, &mut self.cx);
            match request {
                Request::Show(mode) => pages.show(mode, cx),
                Request::Push(destination) => {
                    pages.push(destination, cause.filter(|it| it.toggles()), cx)
                }
                Request::Replace(destination) => pages.replace(destination, cx),
                Request::Back => pages.go_back(),
                Request::Edit(work) => pages.edit(work, cx),
                Request::Ask(dialog) => self.overlay = Some(Overlay { dialog, menu: None }),
                Request::Notify(notice) => self.notices.add(notice, cx.now),
            }
        }
    }

    fn pace(&self) -> Pace {
        match self.overlay {
            Some(_) => Pace { cadence: Cadence::TURNS, ticking: Ticking::Paused },
            None => self.screen().pace(&self.cx),
        }
    }

    fn run_clock(&mut self) {
        loop {
            let Pace { cadence, ticking } = self.pace();
            let pacer = &mut self.pages.top_mut().pacer;
            pacer.steering.cadence = cadence;
            if ticking == Ticking::Off {
                pacer.rewind();
            }
            match pacer.next(self.cx.now, ticking.period()) {
                Some(Event::Move(direction)) => self.perform(Action::Move(direction)),
                Some(Event::Tick) => self.with_screen(|screen, cx| screen.tick(cx)),
                None => return,
            }
        }
    }

    fn update(&mut self) {
        let problems: Vec<String> = self.cx.store.problems.try_iter().collect();
        problems.into_iter().for_each(|problem| self.cx.warn(problem));
        let area = chrome::body(self.bounds);
        // An update can open another screen, which needs one too before it is drawn.
        loop {
            self.serve_requests(None);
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
            modes: self.pages.modes(),
            mode: self.pages.mode(),
            labels: self.screen().labels(&self.cx),
            commands: self.commands(),
            prey_height: self.with_screen(|screen, _| screen.view()?.prey_height()),
            remark: self.notices.remark(self.cx.now),
            warnings: self.notices.warnings(),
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
