//! The game loop: what happens in each frame, on every platform.
//!
//! A frame has four steps. Input becomes moves and actions (`keyboard`, `pointer`,
//! `mouse_steering` and `touch`, by way of `commands`). The clock adds the ticks that are due. The
//! showing screen saves its work and updates. Then it is drawn, with the `hud` round it.
//!
//! `app` holds the state that all of those share, and carries out the actions. It keeps the open
//! screens in `stacks`, reads pastes, links and files through `incoming`, and writes pictures
//! through `exports`.

mod app;
mod commands;
mod dialogs;
mod exports;
mod font_fallback;
mod hotspots;
mod hud;
mod incoming;
mod keyboard;
mod momentum;
mod mouse_steering;
mod pointer;
mod stacks;
mod touch;
mod viewport;

pub use viewport::{DEFAULT_WINDOW_SIZE, SMALLEST_WINDOW};

use crate::draw::paint::{Canvas, Rect, Theme};
use crate::input::Input;
use crate::platform::Platform;
use crate::ui::navigation::{Launch, Mode};
use crate::ui::{Context, Event, ShellAction};
use app::{App, QuitState};
use font_fallback::FontFallback;
use glam::Vec2;
use hud::HudContents;
use keyboard::Keyboard;
use std::rc::Rc;
use std::time::Duration;
use touch::GestureRecogniser;
use viewport::Viewport;
use yellowline::rules::{self, Direction};

/// A longer gap between frames was a stall or a sleep, and counts as one ordinary frame.
const LONGEST_FRAME: Duration = Duration::from_millis(400);
const ORDINARY_FRAME: Duration = Duration::from_millis(16);
/// Moves and ticks get this much of a frame. If they need more, the game slows down.
const SIMULATION_BUDGET: Duration = Duration::from_millis(30);

/// What the platform knows at the start of a frame.
pub struct Frame {
    pub inputs: Vec<Input>,
    pub elapsed: Duration,
    /// The size of the window.
    pub pixels: Vec2,
    pub dpi_scale: f32,
    /// Whether the main pointer is a finger.
    pub has_touch: bool,
}

/// The text field that is open, for a platform that shows a box of its own in its place.
#[derive(Clone, PartialEq, serde::Serialize)]
pub struct TextPrompt {
    /// It differs from one prompt to the next, even if they ask the same.
    pub serial: u64,
    pub question: String,
    pub text: String,
}

/// The whole game as a platform sees it: it takes each frame's input, and returns a canvas.
pub struct Shell {
    pub app: App,
    keyboard: Keyboard,
    touches: GestureRecogniser,
    fonts: FontFallback,
    /// What the platform last said of its pointer. A real touch or key overrules it.
    has_touch: bool,
}

impl Shell {
    pub fn new(launch: Launch, platform: Rc<dyn Platform>) -> Self {
        let mut app = App::new(launch, Context::new(platform));
        if app.stacks.mode() != Mode::Editor && !app.cx.store.drafts.is_empty() {
            app.cx.warn("A level was left unsaved. Open the Editor to get it back.");
        }
        app.serve_requests(None);
        Self {
            app,
            keyboard: Keyboard::default(),
            touches: GestureRecogniser::default(),
            fonts: FontFallback::default(),
            has_touch: false,
        }
    }

    pub fn context(&mut self) -> &mut Context {
        &mut self.app.cx
    }

    pub fn has_quit(&self) -> bool {
        self.app.quitting == QuitState::Now
    }

    pub fn text_prompt(&mut self) -> Option<TextPrompt> {
        let dialog = &mut self.app.dialog.as_mut()?.dialog;
        let text = dialog.field()?.text.clone();
        let question = format!("{}. {}", dialog.title, dialog.body);
        Some(TextPrompt { serial: self.app.view_serial, question, text })
    }

    /// Whether the next frame could differ from this one with no new input.
    pub fn is_busy(&mut self) -> bool {
        let cx = self.context();
        cx.needs_frame || cx.messages.are_being_read(cx.now) || self.app.session().is_live()
    }

    /// Whether ending the game at once would lose something.
    #[cfg(target_family = "wasm")]
    pub fn has_unsaved_work(&mut self) -> bool {
        self.context().store.save_error().is_some() || !self.app.exports.is_idle()
    }

    /// Runs one frame, and returns what to show.
    pub fn frame(&mut self, frame: Frame) -> Canvas {
        let elapsed = if frame.elapsed > LONGEST_FRAME { ORDINARY_FRAME } else { frame.elapsed };
        if std::mem::replace(&mut self.has_touch, frame.has_touch) != frame.has_touch {
            self.context().is_touch_input = frame.has_touch;
        }
        let cx = self.context();
        (cx.elapsed, cx.now, cx.needs_frame) = (elapsed, cx.now + elapsed, false);
        self.fit_viewport(frame.pixels, frame.dpi_scale);
        self.app.session().pass(elapsed);
        // Input comes before the clock, so that a key that was let go takes no further step.
        for input in frame.inputs {
            self.handle_input(input);
            self.app.serve_requests(None);
        }
        mouse_steering::steer(&mut self.app);
        self.touches.apply_momentum(&mut self.app);
        self.run_clock();
        // The input may have switched the presenter's view on or off.
        let bounds = self.fit_viewport(frame.pixels, frame.dpi_scale);
        self.update(bounds);
        let canvas = self.draw(bounds);
        self.fonts.update(&canvas, &mut self.app.cx);
        canvas
    }

    /// Sets the scale and the layout, and returns the window in units of the canvas.
    fn fit_viewport(&mut self, pixels: Vec2, dpi_scale: f32) -> Rect {
        let App { cx, stacks, .. } = &mut self.app;
        let viewport = match stacks.screen().parts().is_presenting {
            true => Viewport::for_presenting(pixels, dpi_scale),
            false => Viewport::for_playing(pixels, dpi_scale, cx.is_touch_input),
        };
        (cx.scale, cx.form_factor) = (viewport.scale, viewport.form_factor);
        viewport.bounds
    }

    fn handle_input(&mut self, input: Input) {
        let app = &mut self.app;
        match input {
            Input::KeyDown(chord) => {
                // A phone's on-screen keyboard sends keys to a text field, and it is still a phone.
                app.cx.is_touch_input &= app.field().is_some();
                app.pointer.ignores_next_click = false;
                self.keyboard.press(chord, app);
            }
            Input::KeyUp(key) => self.keyboard.release(key, app),
            Input::Typed(character) => self.keyboard.type_character(character, app),
            Input::Touch { finger, phase, at } => {
                app.cx.is_touch_input = true;
                self.touches.handle(finger, phase, at / app.cx.scale, app);
            }
            Input::PointerAt(pixel) => app.point_at(pixel / app.cx.scale),
            Input::ButtonDown(button) => {
                app.press(button);
                mouse_steering::steer(app);
            }
            Input::ButtonUp => {
                app.release_pointer();
                app.pointer.ignores_next_click = false;
                mouse_steering::steer(app);
            }
            Input::Wheel(turned) => self.turn_wheel(turned),
            Input::Incoming(incoming) => app.receive(incoming),
            Input::CopyFinished { succeeded } => app.cx.finish_copy(succeeded),
            Input::FocusLost => {
                (self.keyboard, self.touches) = (Keyboard::default(), GestureRecogniser::default());
                app.pointer.ignores_next_click = true;
                app.suspend();
            }
            Input::FocusGained => {
                app.cx.store.reload();
                app.send(Event::Resumed { closed: None });
            }
            Input::StorageChanged => app.cx.store.reload(),
            Input::Close => app.perform(ShellAction::Quit.into()),
        }
    }

    /// The wheel zooms a board, and moves through a list.
    fn turn_wheel(&mut self, turned: f32) {
        let app = &mut self.app;
        match (app.pointer.turn_wheel(turned), app.stacks.screen().parts().view) {
            (0, _) => {}
            (notches, Some(view)) if app.dialog.is_none() => {
                view.camera.zoom(notches, app.pointer.at)
            }
            (notches, _) => {
                let direction = if notches > 0 { Direction::Up } else { Direction::Down };
                (0..notches.abs()).for_each(|_| app.step(direction));
            }
        }
    }

    /// Plays the repeated moves and the ticks whose time has come.
    fn run_clock(&mut self) {
        let app = &mut self.app;
        let deadline = app.cx.platform.now() + SIMULATION_BUDGET;
        while let Some(event) = app.session().due() {
            match event {
                rules::Event::Move(direction) => app.step(direction),
                rules::Event::Tick => app.send(Event::Tick),
            }
            if app.cx.platform.now() > deadline {
                return app.session().fall_behind();
            }
        }
    }

    fn update(&mut self, bounds: Rect) {
        self.report_file_problems();
        let app = &mut self.app;
        if !app.exports.update(&mut app.cx) && app.quitting == QuitState::AfterGif {
            // The user must get to see that the GIF failed.
            app.quitting = QuitState::No;
        }
        if app.quitting == QuitState::AfterGif && app.exports.is_idle() {
            app.quit();
        }
        // An update can open another screen, which needs an update too before it is drawn.
        loop {
            let (screen, cx) = (app.stacks.screen(), &mut app.cx);
            screen.autosave(cx);
            let (buttons, is_presenting) = (screen.hud(cx).buttons, screen.parts().is_presenting);
            screen.update(hud::screen_area(bounds, cx.form_factor, &buttons, is_presenting), cx);
            if !app.serve_requests(None) {
                break;
            }
        }
        if let Some(open) = &mut app.dialog {
            open.dialog.lay_out(bounds, app.cx.form_factor);
        }
        app.cx.needs_frame |= app.cx.store.sync();
    }

    fn report_file_problems(&mut self) {
        let (cx, mut damaged) = (&mut self.app.cx, Vec::new());
        for problem in std::mem::take(&mut cx.store.new_problems) {
            match problem.damaged_file {
                Some(path) if cx.platform.is_browser() => damaged.push(path),
                _ => cx.warn(problem.message),
            }
        }
        if !damaged.is_empty() {
            cx.ask(dialogs::damaged_files(damaged));
        }
    }

    fn draw(&mut self, bounds: Rect) -> Canvas {
        let commands = self.app.screen_commands().labelled().collect();
        let App { cx, stacks, pointer, exports, dialog, .. } = &mut self.app;
        let mut canvas = Canvas::new(Theme::named(cx.store.settings.theme), bounds, cx.scale);
        (canvas.form_factor, canvas.is_touch_input) = (cx.form_factor, cx.is_touch_input);
        canvas.pointer = pointer.at.filter(|_| dialog.is_none());
        stacks.screen().draw(&mut canvas, cx);

        let gif_status = exports.gif_progress().map(|percent| format!("Making a GIF: {percent}%"));
        let save_warning = cx.store.save_error().map(|why| {
            let files = cx.platform.files();
            format!("Cannot save: {why}. Still trying, in {}", files.folder().display())
        });
        let parts = stacks.screen().parts();
        let (is_presenting, prey) = (parts.is_presenting, parts.view.and_then(|it| it.prey_rect()));
        let contents = HudContents {
            modes: stacks.modes(),
            mode: stacks.mode(),
            screen: stacks.screen().hud(cx),
            commands,
            is_presenting,
            prey_y: prey.map(|rect| rect.centre().y),
            status: cx.messages.status(cx.now).map(String::from).or(gif_status),
            warnings: cx.messages.warnings().iter().cloned().chain(save_warning).collect(),
        };
        hud::draw(&contents, &mut canvas);
        if let Some(open) = dialog {
            canvas.pointer = pointer.at;
            open.dialog.draw(&mut canvas);
        }
        pointer.hotspots.update(std::mem::take(&mut canvas.hotspots), cx.platform.now());
        canvas
    }
}
