//! What happens in each frame: input, then the clock, then the screen's update, then drawing.

mod chrome;
mod commands;
mod compact;
mod dialogs;
mod dispatch;
mod fonts;
mod gestures;
mod keyboard;
mod lure;
mod momentum;
mod pages;
mod pasting;
mod pictures;
mod pointer;
mod sizing;

pub use sizing::{SMALLEST_WINDOW, USUAL_WINDOW};

use crate::context::Context;
use crate::input::{Action, Input};
use crate::navigation::{Launch, Mode};
use crate::paint::{Canvas, Rect, Theme};
use crate::platform::Platform;
use chrome::Chrome;
use dispatch::Dispatcher;
use fonts::FontSearch;
use gestures::Gestures;
use glam::Vec2;
use keyboard::Keyboard;
use sizing::Sizing;
use std::rc::Rc;
use std::time::Duration;
use yellowline::rules::{Direction, Event};

/// A longer gap between frames was a stall or a rest, and counts as one ordinary frame.
const LONGEST_FRAME: Duration = Duration::from_millis(400);
const ORDINARY_FRAME: Duration = Duration::from_millis(16);
/// Moves and ticks get this much of a frame. If they need more, the game slows down.
const PLAYING_TIME: Duration = Duration::from_millis(30);

const RETRY_EVERY: Duration = Duration::from_secs(2);

/// What the window knows at the start of a frame.
pub struct Frame {
    pub inputs: Vec<Input>,
    pub elapsed: Duration,
    pub pixels: Vec2,
    pub dpi_scale: f32,
    /// Whether the main pointer is a finger.
    pub has_touch: bool,
}

pub struct Shell {
    pub dispatcher: Dispatcher,
    keyboard: Keyboard,
    gestures: Gestures,
    fonts: FontSearch,
    next_retry: Duration,
    /// What the platform last said. A touch or a key overrules it.
    has_touch: bool,
}

impl Shell {
    pub fn new(launch: Launch, platform: Rc<dyn Platform>) -> Self {
        let mut dispatcher = Dispatcher::new(launch, Context::new(platform));
        if dispatcher.pages.mode() != Mode::Editor && !dispatcher.cx.store.drafts.is_empty() {
            dispatcher.cx.warn("A level was left unsaved. Open the Editor to get it back.");
        }
        dispatcher.serve_requests(None);
        Self {
            dispatcher,
            keyboard: Keyboard::default(),
            gestures: Gestures::default(),
            fonts: FontSearch::default(),
            next_retry: Duration::ZERO,
            has_touch: false,
        }
    }

    pub fn context(&mut self) -> &mut Context {
        &mut self.dispatcher.cx
    }

    pub fn has_quit(&self) -> bool {
        self.dispatcher.has_quit
    }

    pub fn takes_text(&mut self) -> bool {
        self.dispatcher.field().is_some()
    }

    /// Plays one frame and gives what to show.
    pub fn frame(&mut self, frame: Frame) -> Canvas {
        let elapsed = if frame.elapsed > LONGEST_FRAME { ORDINARY_FRAME } else { frame.elapsed };
        if std::mem::replace(&mut self.has_touch, frame.has_touch) != frame.has_touch {
            self.context().by_touch = frame.has_touch;
        }
        let cx = self.context();
        (cx.elapsed, cx.now, cx.animating) = (elapsed, cx.now + elapsed, false);
        self.fit(frame.pixels, frame.dpi_scale);
        self.dispatcher.session().pass(elapsed);
        // Keys come before the clock, so that a key that was let go takes no further step.
        for input in frame.inputs {
            self.receive(input);
            self.dispatcher.serve_requests(None);
        }
        self.dispatcher.follow_lure();
        self.gestures.coast(&mut self.dispatcher);
        self.run_clock();
        // The input may have changed the view.
        let bounds = self.fit(frame.pixels, frame.dpi_scale);
        self.update(bounds);
        let canvas = self.draw(bounds);
        self.fonts.update(&canvas, &mut self.dispatcher.cx);
        canvas
    }

    /// Whether the next frame could differ from this one with no new input.
    pub fn is_busy(&mut self) -> bool {
        let cx = self.context();
        cx.animating || cx.notices.are_fresh(cx.now) || self.dispatcher.session().is_live()
    }

    /// Sets the scale and the form, and gives the window in units of the canvas.
    fn fit(&mut self, pixels: Vec2, dpi_scale: f32) -> Rect {
        let Dispatcher { cx, pages, .. } = &mut self.dispatcher;
        let sizing = match pages.screen().is_presenting() {
            true => Sizing::for_a_room(pixels, dpi_scale),
            false => Sizing::for_a_player(pixels, dpi_scale, cx.by_touch),
        };
        (cx.scale, cx.form) = (sizing.scale, sizing.form);
        sizing.bounds
    }

    fn receive(&mut self, input: Input) {
        let dispatcher = &mut self.dispatcher;
        let Dispatcher { cx, pages, pointer, dialog, .. } = dispatcher;
        let (screen, scale) = (pages.screen(), cx.scale);
        match input {
            Input::KeyDown(chord) => {
                // A phone's own keyboard sends keys to a text field.
                cx.by_touch &= dialog.as_ref().is_some_and(|it| it.field.is_some());
                dispatcher.lure.is_asleep = false;
                self.keyboard.press(chord, dispatcher)
            }
            Input::Touch { finger, phase, at } => {
                cx.by_touch = true;
                self.gestures.touch(finger, phase, at / scale, dispatcher);
            }
            Input::KeyUp(key) => self.keyboard.release(key, dispatcher),
            Input::Typed(symbol) => self.keyboard.type_symbol(symbol, dispatcher),
            Input::Pasted(text) => dispatcher.paste(&text),
            Input::PointerAt(pixel) => dispatcher.point_at(pixel / scale),
            Input::ButtonDown(button) => {
                dispatcher.press(button);
                dispatcher.follow_lure();
            }
            Input::ButtonUp => {
                pointer.release(screen, cx);
                dispatcher.lure.is_asleep = false;
                dispatcher.follow_lure();
            }
            Input::Wheel(turned) => match (pointer.turn_wheel(turned), screen.view()) {
                (0, _) => {}
                (notches, Some(view)) if dialog.is_none() => view.camera.zoom(notches, pointer.at),
                (notches, _) => {
                    let way = if notches > 0 { Direction::Up } else { Direction::Down };
                    (0..notches.abs()).for_each(|_| dispatcher.perform(Action::Move(way)));
                }
            },
            Input::Close => dispatcher.perform(Action::Quit),
            Input::FocusLost => {
                (self.keyboard, self.gestures) = (Keyboard::default(), Gestures::default());
                dispatcher.lure.is_asleep = true;
                dispatcher.suspend();
            }
        }
    }

    fn run_clock(&mut self) {
        let dispatcher = &mut self.dispatcher;
        let deadline = dispatcher.cx.platform.now() + PLAYING_TIME;
        while let Some(event) = dispatcher.session().due() {
            match event {
                Event::Move(direction) => dispatcher.perform(Action::Move(direction)),
                Event::Tick => dispatcher.pages.screen().tick(&mut dispatcher.cx),
            }
            if dispatcher.cx.platform.now() > deadline {
                return dispatcher.session().fall_behind();
            }
        }
    }

    fn update(&mut self, bounds: Rect) {
        let dispatcher = &mut self.dispatcher;
        // An update can open another screen, which needs one too before it is drawn.
        loop {
            let (screen, cx) = (dispatcher.pages.screen(), &mut dispatcher.cx);
            let body = chrome::body(bounds, cx.form, &screen.controls(cx), screen.is_presenting());
            screen.update(body, cx);
            if !dispatcher.serve_requests(None) {
                break;
            }
        }
        if let Some(dialog) = &mut dispatcher.dialog {
            dialog.lay_out(bounds, dispatcher.cx.form);
        }
        let cx = &mut dispatcher.cx;
        if cx.store.outbox.trouble.is_some() && cx.now >= self.next_retry {
            self.next_retry = cx.now + RETRY_EVERY;
            cx.store.outbox.retry();
        }
        dispatcher.pictures.update(cx);
        cx.animating |= cx.store.sync();
        cx.store.outbox.news.drain(..).for_each(|fault| cx.notices.warn(fault, cx.now));
    }

    fn draw(&mut self, bounds: Rect) -> Canvas {
        let shortcuts = self.dispatcher.commands().shortcuts().collect();
        let Dispatcher { cx, pages, pointer, pictures, dialog, .. } = &mut self.dispatcher;
        let filming = pictures.filming().map(|percent| format!("Making a GIF: {percent}%"));
        let mut canvas = Canvas::new(Theme::named(cx.store.settings.theme), bounds, cx.scale);
        (canvas.form, canvas.by_touch) = (cx.form, cx.by_touch);
        canvas.pointer = pointer.at.filter(|_| dialog.is_none());
        pages.screen().draw(&mut canvas, cx);
        let chrome = Chrome {
            modes: pages.modes(),
            mode: pages.mode(),
            labels: pages.screen().labels(cx),
            shortcuts,
            is_presenting: pages.screen().is_presenting(),
            controls: pages.screen().controls(cx),
            prey_height: pages.screen().view().and_then(|view| Some(view.prey_rect()?.centre().y)),
            remark: cx.notices.fresh_remark(cx.now).or(filming.as_deref()),
            warnings: cx.notices.warnings(),
            trouble: cx.store.outbox.trouble.map(|why| {
                format!(
                    "Cannot save: {why}. Still trying, in {}",
                    cx.platform.files().folder().display()
                )
            }),
        };
        chrome.draw(&mut canvas);
        if let Some(dialog) = dialog {
            canvas.pointer = pointer.at;
            dialog.draw(&mut canvas);
        }
        pointer.hotspots = std::mem::take(&mut canvas.hotspots);
        canvas
    }
}
