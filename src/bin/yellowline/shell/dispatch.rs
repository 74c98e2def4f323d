//! Who does each action: the dialog, the shell itself, or the screen.

use super::commands::Commands;
use super::pages::Pages;
use super::pointer::Pointer;
use crate::board::unit;
use crate::context::Context;
use crate::input::{Action, Chord};
use crate::navigation::{Destination, Launch, Request, Work};
use crate::store::FiledLevel;
use crate::widgets::{Choice, Dialog, Reply};
use std::time::Duration;
use yellowline::controls::Cadence;
use yellowline::level::{Level, Source};
use yellowline::play::Session;

const PAN_STEP: f32 = 80.0;

pub struct Dispatcher {
    pub cx: Context,
    pub pages: Pages,
    pub pointer: Pointer,
    pub dialog: Option<Dialog>,
    pub has_quit: bool,
    /// Set while the dialog is the menu.
    menu: Option<Reply<Action>>,
    /// Repeats the arrows in dialogs, and on screens that have no session of their own.
    repeater: Session,
}

impl Dispatcher {
    pub fn new(launch: Launch, mut cx: Context) -> Self {
        let (pages, repeater) =
            (Pages::new(launch, &mut cx), Session::new(Duration::ZERO, Cadence::TURNS));
        let (pointer, dialog, has_quit, menu) = Default::default();
        Self { cx, pages, pointer, dialog, has_quit, menu, repeater }
    }

    pub fn session(&mut self) -> &mut Session {
        self.pages
            .screen()
            .session()
            .filter(|_| self.dialog.is_none())
            .unwrap_or(&mut self.repeater)
    }

    pub fn commands(&mut self) -> Commands {
        Commands::of(&mut self.pages, &self.cx)
    }

    pub fn meaning(&mut self, chord: Chord) -> Option<Action> {
        self.commands().meaning(chord, self.dialog.is_some())
    }

    /// The dialog, if it takes text.
    pub fn prompt(&mut self) -> Option<&mut Dialog> {
        self.dialog.as_mut().filter(|dialog| dialog.takes_text())
    }

    /// Pauses the screen and lets go of every key and drag.
    pub fn suspend(&mut self) {
        self.session().release_all();
        self.session().pause();
        self.pointer.release(self.pages.screen(), &mut self.cx);
        self.pages.screen().suspend(&mut self.cx);
    }

    /// Does what the screen has asked for, and tells whether it had asked for anything.
    pub fn serve_requests(&mut self, cause: Option<Action>) -> bool {
        let has_asked = !self.cx.requests.is_empty() || self.cx.question.is_some();
        while !self.cx.requests.is_empty() || self.cx.question.is_some() {
            self.suspend();
            self.pointer.hotspots.clear();
            match self.cx.question.take() {
                Some(dialog) => self.dialog = Some(dialog),
                None => self.pages.serve(self.cx.requests.remove(0), cause, &mut self.cx),
            }
        }
        has_asked
    }

    pub fn perform(&mut self, action: Action) {
        self.cx.notices.dismiss(self.cx.now);
        if matches!(action, Action::Confirm | Action::Restart | Action::Pause) {
            // A key still held from before must not start the next round, or end the pause.
            self.session().release_all();
        }
        match action {
            Action::FullScreen => self.cx.platform.toggle_full_screen(),
            Action::Quit => self.has_quit = true,
            _ if self.dialog.is_some() => self.perform_in_dialog(action),
            Action::Menu => self.open_menu(),
            Action::Back => self.cx.request(Request::Back),
            _ if self.pages.toggle() == Some(action) => self.cx.request(Request::Back),
            Action::Show(mode) => self.cx.request(Request::Show(mode)),
            Action::NextMode | Action::PreviousMode => {
                let modes = self.pages.modes();
                let steps = if action == Action::NextMode { 1 } else { modes.len() - 1 };
                let here = modes.iter().position(|&mode| mode == self.pages.mode()).unwrap_or(0);
                self.cx.request(Request::Show(modes[(here + steps) % modes.len()]));
            }
            Action::Settings => self.cx.open(Destination::Settings),
            Action::Mute => {
                let muted = !self.cx.store.settings.muted;
                self.cx.store.settings.update(move |settings| settings.muted = muted);
                self.cx.remark(if muted { "Sound is off." } else { "Sound is on." });
            }
            Action::Paste => self.cx.platform.paste(),
            _ => self.perform_on_screen(action),
        }
        self.serve_requests(Some(action));
    }

    pub fn paste(&mut self, text: &str) {
        if let Some(dialog) = self.prompt() {
            return dialog.type_text(text);
        }
        let source = Source::read("the clipboard", text.as_bytes()).map_err(|it| it.to_string());
        match source.and_then(|it| Level::from_chat(it.text()).map_err(|fault| fault.to_string())) {
            Ok(level) => self.pages.screen().paste(level, &mut self.cx),
            Err(_) if text.trim().is_empty() => self.cx.remark("The clipboard holds no text."),
            Err(fault) => self.cx.warn(format!("That is not a level: {fault}.")),
        }
    }

    fn perform_on_screen(&mut self, action: Action) {
        let (screen, cx) = (self.pages.screen(), &mut self.cx);
        match (action, screen.view()) {
            (Action::ZoomIn, Some(view)) => view.camera.zoom(1, None),
            (Action::ZoomOut, Some(view)) => view.camera.zoom(-1, None),
            (Action::Fit, Some(view)) => view.camera.fit(),
            (Action::Pan(way), Some(view)) => view.camera.pan(unit(way) * -PAN_STEP),
            (Action::Copy, _) => {
                screen.level().into_iter().for_each(|it| cx.platform.copy(it.to_string()))
            }
            (Action::EditCopy, _) => {
                cx.requests.extend(
                    screen.level().map(FiledLevel::unfiled).map(Work::Open).map(Request::Edit),
                );
            }
            _ => screen.act(action, cx),
        }
    }

    fn perform_in_dialog(&mut self, action: Action) {
        let is_closed = self.dialog.as_mut().is_some_and(|dialog| dialog.act(action));
        // The keys that the menu lists work while it is open.
        let is_shortcut = self.menu.is_some()
            && !matches!(action, Action::Move(_) | Action::Next)
            && self.commands().offers(action);
        if !is_closed && !is_shortcut {
            return;
        }
        self.session().release_all();
        self.pointer.hotspots.clear();
        self.dialog = None;
        let Some(menu) = self.menu.take() else { return self.pages.screen().answer(&mut self.cx) };
        match if is_closed { menu.take() } else { Some(action) } {
            None | Some(Action::Move(_) | Action::Pan(_)) => {}
            Some(action) => self.perform(action),
        }
    }

    fn open_menu(&mut self) {
        self.suspend();
        let (commands, labels) = (self.commands(), self.pages.screen().labels(&self.cx));
        let choices =
            commands.shortcuts().map(|it| Choice::new(it.offer.label, it.key, it.offer.action));
        self.cx.ask(self.menu.insert(Reply::default()).choice(&labels.title, labels.help, choices));
    }
}

/// Lets a screen store what it was in the middle of.
impl Drop for Dispatcher {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.suspend();
        }
    }
}
