//! Who does each action: the dialog, the shell itself, or the screen.

use super::commands::Commands;
use super::dialogs::Asking;
use super::lure::Lure;
use super::pages::Pages;
use super::pictures::Pictures;
use super::pointer::Pointer;
use crate::board::unit;
use crate::context::Context;
use crate::input::{Action, Button, Chord};
use crate::navigation::{Destination, Launch, Request, Work};
use crate::picture::Format;
use crate::screens::Dragging;
use crate::store::FiledLevel;
use crate::widgets::{Dialog, TextField};
use glam::Vec2;
use std::time::Duration;
use yellowline::controls::Cadence;
use yellowline::play::Session;
use yellowline::rules::Direction;

const PAN_STEP: f32 = 80.0;

pub struct Dispatcher {
    pub cx: Context,
    pub pages: Pages,
    pub pointer: Pointer,
    pub lure: Lure,
    pub pictures: Pictures,
    pub dialog: Option<Dialog>,
    pub has_quit: bool,
    /// Set while the dialog is the shell's own.
    pub asking: Option<Asking>,
    /// Repeats the arrows in dialogs, and on screens that have no session of their own.
    repeater: Session,
}

impl Dispatcher {
    pub fn new(launch: Launch, mut cx: Context) -> Self {
        let (pages, repeater) =
            (Pages::new(launch, &mut cx), Session::new(Duration::ZERO, Cadence::TURNS));
        Self {
            cx,
            pages,
            pointer: Pointer::default(),
            lure: Lure::default(),
            pictures: Pictures::default(),
            dialog: None,
            has_quit: false,
            asking: None,
            repeater,
        }
    }

    pub fn session(&mut self) -> &mut Session {
        self.pages
            .screen()
            .session()
            .filter(|_| self.dialog.is_none())
            .unwrap_or(&mut self.repeater)
    }

    pub fn commands(&mut self) -> Commands {
        Commands::of(&mut self.pages, self.pictures.filming().is_some(), &self.cx)
    }

    pub fn meaning(&mut self, chord: Chord) -> Option<Action> {
        self.commands().meaning(chord, self.dialog.is_some())
    }

    pub fn field(&mut self) -> Option<&mut TextField> {
        self.dialog.as_mut()?.field.as_mut()
    }

    /// What a finger that moves does now.
    pub fn dragging(&mut self) -> Dragging {
        if self.dialog.is_some() { Dragging::Scrolls } else { self.pages.screen().dragging() }
    }

    pub fn scroll(&mut self, distance: f32) {
        match &mut self.dialog {
            Some(dialog) => dialog.scroll(distance),
            None => self.pages.screen().scroll(distance),
        }
    }

    /// A key or a finger begins to hold `way`.
    pub fn hold(&mut self, way: Direction) {
        if self.session().press(way) {
            self.perform(Action::Move(way));
        }
    }

    pub fn point_at(&mut self, at: Vec2) {
        match self.dialog {
            Some(_) => self.pointer.at = Some(at),
            None => self.pointer.move_to(at, self.pages.screen(), &mut self.cx),
        }
        if self.pointer.selects_text {
            self.point_at_text(true);
        }
    }

    pub fn press(&mut self, button: Button) {
        self.cx.notices.dismiss(self.cx.now);
        if let Some(action) = self.pointer.press(button, self.pages.screen(), &mut self.cx) {
            self.perform(action);
        }
    }

    /// Pauses the screen and lets go of every key and drag.
    pub fn suspend(&mut self) {
        self.lure.way = None;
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
            Action::Quit => self.quit(),
            Action::PlaceCaret => self.point_at_text(false),
            _ if self.dialog.is_some() => self.perform_in_dialog(action),
            Action::Menu => self.open_menu(),
            Action::Modes => self.offer_modes(),
            Action::Back => self.cx.request(Request::Back),
            _ if self.pages.toggle() == Some(action) => self.cx.request(Request::Back),
            Action::Show(mode) => self.cx.request(Request::Show(mode)),
            Action::NextMode | Action::PreviousMode => {
                let modes = self.pages.modes();
                let steps = if action == Action::NextMode { 1 } else { modes.len() - 1 };
                self.cx.request(Request::Show(modes[(self.pages.place() + steps) % modes.len()]));
            }
            Action::Settings => self.cx.open(Destination::Settings),
            Action::Legend => self.cx.open(Destination::Legend),
            Action::Mute => {
                self.cx.store.settings.edit().muted ^= true;
                self.cx.remark(if self.cx.store.settings.muted {
                    "Sound is off."
                } else {
                    "Sound is on."
                });
            }
            Action::Paste => self.cx.platform.paste(),
            _ => self.perform_on_screen(action),
        }
        self.serve_requests(Some(action));
    }

    /// Puts the text field's caret at the pointer.
    fn point_at_text(&mut self, selects: bool) {
        self.pointer.selects_text = true;
        if let Some((at, field)) = self.pointer.at.zip(self.field()) {
            field.point(at.x, selects);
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
                if let Some(level) = screen.level() {
                    cx.copy(level.to_string());
                }
            }
            (Action::Download, _) => self.pictures.save_text(screen, cx),
            (Action::SavePng, _) => self.pictures.save(Format::Png, screen, cx),
            (Action::SaveSvg, _) => self.pictures.save(Format::Svg, screen, cx),
            (Action::SaveGif, _) => self.pictures.save(Format::Gif, screen, cx),
            (Action::StopGif, _) => {
                self.pictures.stop_filming();
                cx.remark("No GIF was saved.");
            }
            (Action::CopyLink, _) => {
                match screen.link(cx).map(|it| it.address(&cx.platform.site())) {
                    Some(Ok(address)) if address.starts_with("http") => {
                        cx.copy_saying(address, "Copied a link, to send to a friend.")
                    }
                    Some(Ok(address)) => cx.copy_saying(
                        address,
                        "Copied a link. Paste it anywhere in the game to open it.",
                    ),
                    Some(Err(fault)) => cx.warn(format!("Not copied: {fault}.")),
                    None => {}
                }
            }
            (Action::EditCopy, _) => {
                cx.requests.extend(
                    screen.level().map(FiledLevel::unfiled).map(Work::Open).map(Request::Edit),
                );
            }
            _ => screen.act(action, cx),
        }
    }
}

/// Lets a screen store what it was in the middle of, and a picture reach the disk.
impl Drop for Dispatcher {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.suspend();
            self.pictures.finish(&*self.cx.platform);
        }
    }
}
