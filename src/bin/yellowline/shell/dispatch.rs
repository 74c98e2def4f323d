//! Who does each action: the dialog, the shell itself, or the screen.

use super::commands::Commands;
use super::pages::Pages;
use super::pictures::Pictures;
use super::pointer::Pointer;
use crate::board::unit;
use crate::context::Context;
use crate::input::{Action, Button, Chord};
use crate::link::{Link, LinkFault};
use crate::navigation::{Destination, Launch, Mode, Request, Work};
use crate::picture::Format;
use crate::screens::Dragging;
use crate::store::{FiledLevel, KeptPack};
use crate::widgets::{Choice, Dialog, Reply, TextField};
use glam::Vec2;
use std::time::Duration;
use yellowline::controls::Cadence;
use yellowline::level::{Pack, Source};
use yellowline::play::Session;
use yellowline::rules::Direction;

const PAN_STEP: f32 = 80.0;

enum Asking {
    Menu(Reply<Action>),
    ToQuit(Reply<bool>),
}

pub struct Dispatcher {
    pub cx: Context,
    pub pages: Pages,
    pub pointer: Pointer,
    pub pictures: Pictures,
    pub dialog: Option<Dialog>,
    pub has_quit: bool,
    /// Set while the dialog is the shell's own.
    asking: Option<Asking>,
    /// Repeats the arrows in dialogs, and on screens that have no session of their own.
    repeater: Session,
}

impl Dispatcher {
    pub fn new(launch: Launch, mut cx: Context) -> Self {
        let (pages, repeater) =
            (Pages::new(launch, &mut cx), Session::new(Duration::ZERO, Cadence::TURNS));
        let (pointer, pictures, dialog, has_quit, asking) = Default::default();
        Self { cx, pages, pointer, pictures, dialog, has_quit, asking, repeater }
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
        let screen = self.dialog.is_none().then_some(self.pages.screen());
        self.pointer.move_to(at, screen, &mut self.cx);
        if self.pointer.selects_text {
            self.point_at_text(true);
        }
    }

    pub fn press(&mut self, button: Button) {
        self.cx.notices.dismiss(self.cx.now);
        let clicked = self.pointer.press(button, self.pages.screen(), &mut self.cx);
        clicked.into_iter().for_each(|action| self.perform(action));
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

    pub fn paste(&mut self, text: &str) {
        if let Some(field) = self.field() {
            return field.insert(text);
        }
        // A level's comment may hold a link.
        if let Some(link) = Link::find(text).filter(|_| Pack::from_chat(text).is_err()) {
            return self.follow(link);
        }
        if !text.trim().is_empty() && self.pages.screen().paste_text(text, &mut self.cx) {
            return;
        }
        let source = Source::read("the clipboard", text.as_bytes()).map_err(|it| it.to_string());
        match source.and_then(|it| Pack::from_chat(it.text()).map_err(|it| it.to_string())) {
            Ok(pack) => match &pack.levels[..] {
                [level] => self.pages.screen().paste(level.clone(), &mut self.cx),
                _ => self.cx.request(Request::OpenPack(KeptPack::unfiled(pack))),
            },
            Err(_) if text.trim().is_empty() => self.cx.remark("The clipboard holds no text."),
            Err(fault) => self.cx.warn(format!("That is not a level or a pack: {fault}.")),
        }
    }

    pub fn follow(&mut self, link: Result<Link, LinkFault>) {
        match link {
            Ok(Link::Level(level))
                if self.pages.mode() == Mode::Editor && !self.pages.can_go_back() =>
            {
                self.pages.screen().paste(level, &mut self.cx)
            }
            Ok(link) => {
                (self.dialog, self.asking) = (None, None);
                self.cx.request(Request::Follow(link))
            }
            Err(fault) => self.cx.warn(format!("Not opened: {fault}.")),
        }
    }

    /// Puts the text field's caret at the pointer.
    fn point_at_text(&mut self, selects: bool) {
        self.pointer.selects_text = true;
        if let Some((at, field)) = self.pointer.at.zip(self.field()) {
            field.point(at.x, selects);
        }
    }

    /// Quits once all is saved. If that fails it asks, and asking twice is an answer.
    fn quit(&mut self) {
        self.suspend();
        self.has_quit = self.cx.store.flush() || matches!(self.asking, Some(Asking::ToQuit(_)));
        if !self.has_quit {
            let reply = Reply::default();
            let choices = [
                Choice::new("Stay", "", false),
                Choice::keyed("Quit, and lose them", "Ctrl+Q", true),
            ];
            let body = "They are lost if you quit now. You can make room on the disk, or save or copy a level elsewhere.";
            self.cx.ask(reply.choice("Your latest changes cannot be saved", body, choices));
            self.asking = Some(Asking::ToQuit(reply));
        }
    }

    fn perform_on_screen(&mut self, action: Action) {
        let (screen, cx) = (self.pages.screen(), &mut self.cx);
        match (action, screen.view()) {
            (Action::ZoomIn, Some(view)) => view.camera.zoom(1, None),
            (Action::ZoomOut, Some(view)) => view.camera.zoom(-1, None),
            (Action::Fit, Some(view)) => view.camera.fit(),
            (Action::Pan(way), Some(view)) => view.camera.pan(unit(way) * -PAN_STEP),
            (Action::Copy, _) => screen.level().into_iter().for_each(|it| cx.copy(it.to_string())),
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
                    Some(Ok(address)) => cx.copy(address),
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

    fn perform_in_dialog(&mut self, action: Action) {
        let is_closed = self.dialog.as_mut().is_some_and(|dialog| dialog.act(action));
        // The keys that the menu lists work while it is open.
        let is_shortcut = matches!(self.asking, Some(Asking::Menu(_)))
            && !matches!(action, Action::Move(_))
            && self.commands().offers(action);
        if !is_closed && !is_shortcut {
            return;
        }
        self.session().release_all();
        self.pointer.hotspots.clear();
        self.dialog = None;
        match self.asking.take() {
            None => self.pages.screen().answer(&mut self.cx),
            Some(Asking::ToQuit(reply)) => self.has_quit = reply.take() == Some(true),
            Some(Asking::Menu(reply)) => {
                match if is_closed { reply.take() } else { Some(action) } {
                    None | Some(Action::Move(_) | Action::Pan(_)) => {}
                    Some(action) => self.perform(action),
                }
            }
        }
    }

    fn open_menu(&mut self) {
        self.suspend();
        let (commands, labels) = (self.commands(), self.pages.screen().labels(&self.cx));
        let by_touch = self.cx.by_touch;
        let listed = commands.shortcuts().filter(|it| !(by_touch && it.offer.action.is_gesture()));
        let choices = listed.map(|it| Choice::keyed(it.offer.label, it.key, it.offer.action));
        let reply = Reply::default();
        self.cx.ask(reply.choice(&labels.title, labels.help, choices));
        self.asking = Some(Asking::Menu(reply));
    }

    fn offer_modes(&mut self) {
        let choice = |it| Choice::new(format!("{it:?}"), Mode::summary(it), Action::Show(it));
        let settings = Choice::new("Settings", "", Action::Settings);
        let choices = self.pages.modes().into_iter().map(choice).chain([settings]);
        let reply = Reply::default();
        self.cx.ask(reply.choice("Yellowline", "", choices).starting_at(self.pages.place()));
        self.asking = Some(Asking::Menu(reply));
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
