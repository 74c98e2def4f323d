//! The running game: its screens, its dialog, and who carries out each action.
//!
//! The keyboard, the mouse and touch all end up here, as a move or as an action. An action goes to
//! the owner of its type: the dialog, the shell or the showing screen.

use super::commands::Commands;
use super::dialogs;
use super::exports::Exports;
use super::incoming::{self, ReceivingScreen};
use super::pointer::Pointer;
use super::stacks::ScreenStacks;
use crate::draw::board::unit_vector;
use crate::draw::picture::Format;
use crate::input::{AnyAction, Button, Incoming, Shortcut, shortcut};
use crate::store::LevelWithFile;
use crate::ui::navigation::{Content, Destination, EditorStart, Launch, Mode, Request};
use crate::ui::widgets::{
    Dialog, DialogAction, DialogOutcome, ListAction, TextField, wrapping_step,
};
use crate::ui::{Context, Drag, Event, ShellAction};
use glam::Vec2;
use std::time::Duration;
use yellowline::controls::KeyRepeat;
use yellowline::play::Session;
use yellowline::rules::Direction;

/// How far one press of Shift and an arrow moves the camera, in units of the canvas.
const PAN_STEP: f32 = 80.0;

/// The running game: the open screens, the dialog above them, and the state that they share.
pub struct App {
    pub cx: Context,
    pub stacks: ScreenStacks,
    pub pointer: Pointer,
    pub exports: Exports,
    pub dialog: Option<OpenDialog>,
    /// Goes up whenever another screen or dialog takes over the window.
    pub view_serial: u64,
    pub quitting: QuitState,
    /// Repeats held arrows in dialogs, and on screens that have no session of their own.
    key_repeater: Session,
}

pub struct OpenDialog {
    pub dialog: Dialog,
    kind: DialogKind,
}

/// What the open dialog is for, as far as that changes how the shell treats keys.
#[derive(Clone, PartialEq)]
enum DialogKind {
    Question,
    /// The keys of the screen's commands keep working while it is open.
    Menu,
    /// Asking to quit a second time answers it with this action.
    Quit(ShellAction),
}

/// Whether the user has asked to quit, and when that is to happen.
#[derive(Clone, Copy, PartialEq)]
pub enum QuitState {
    No,
    AfterGif,
    Now,
}

impl App {
    pub fn new(launch: Launch, mut cx: Context) -> Self {
        Self {
            stacks: ScreenStacks::new(launch, &mut cx),
            cx,
            pointer: Pointer::default(),
            exports: Exports::default(),
            dialog: None,
            view_serial: 0,
            quitting: QuitState::No,
            key_repeater: Session::new(Duration::ZERO, KeyRepeat::TURNS),
        }
    }

    /// The clock and the held keys that are in force: the screen's, unless a dialog covers it.
    pub fn session(&mut self) -> &mut Session {
        let own = self.stacks.screen().parts().session;
        own.filter(|_| self.dialog.is_none()).unwrap_or(&mut self.key_repeater)
    }

    /// The commands of the showing screen, even if a dialog covers it.
    pub fn screen_commands(&mut self) -> Commands {
        Commands::of_screen(&mut self.stacks, self.exports.gif_progress().is_some(), &self.cx)
    }

    /// The commands that keys trigger now.
    pub fn active_commands(&mut self) -> Commands {
        let commands = self.screen_commands();
        match &self.dialog {
            Some(open) => commands.under_dialog(&open.dialog, open.kind == DialogKind::Menu),
            None => commands,
        }
    }

    pub fn field(&mut self) -> Option<&mut TextField> {
        self.dialog.as_mut()?.dialog.field()
    }

    /// What a moving finger does now.
    pub fn drag(&mut self) -> Drag {
        if self.dialog.is_some() { Drag::Scrolls } else { self.stacks.screen().parts().drag }
    }

    /// Sends `event` to the showing screen.
    pub fn send(&mut self, event: Event) {
        self.stacks.screen().handle(event, &mut self.cx);
    }

    pub fn scroll(&mut self, distance: f32) {
        self.act_on_list(ListAction::Scroll(distance));
    }

    /// A key, a finger or the mouse begins to hold `direction`. The session repeats the move.
    pub fn hold(&mut self, direction: Direction) {
        if self.session().press(direction) {
            self.step(direction);
        }
    }

    /// Moves the prey, the cursor or the selection by one step.
    pub fn step(&mut self, direction: Direction) {
        self.cx.messages.dismiss(self.cx.now);
        match self.dialog {
            Some(_) => self.act_on_list(ListAction::Move(direction)),
            None => self.send(Event::Move(direction)),
        }
        self.serve_requests(None);
    }

    pub fn point_at(&mut self, at: Vec2) {
        match self.dialog {
            Some(_) => self.pointer.at = Some(at),
            None => self.pointer.move_to(at, self.stacks.screen(), &mut self.cx),
        }
        if self.pointer.selects_text {
            let extends_selection = true;
            self.place_caret(extends_selection);
        }
    }

    pub fn press(&mut self, button: Button) {
        self.cx.messages.dismiss(self.cx.now);
        if let Some(action) = self.pointer.press(button, self.stacks.screen(), &mut self.cx) {
            self.perform(action);
        }
    }

    pub fn release_pointer(&mut self) {
        self.pointer.release(self.stacks.screen(), &mut self.cx);
    }

    /// Opens what has come from outside. Pasted text goes into the text field, if one is open.
    pub fn receive(&mut self, incoming: Incoming) {
        if let (Incoming::Paste(text), Some(field)) = (&incoming, self.field()) {
            return field.insert(text);
        }
        let screen = match self.stacks.mode() {
            Mode::Lab => ReceivingScreen::Lab,
            Mode::Editor if !self.stacks.can_go_back() => ReceivingScreen::Editor,
            _ => ReceivingScreen::Other,
        };
        let Some(content) = incoming::read(incoming, screen) else { return };
        self.close_dialog();
        match content {
            Ok(content) => self.cx.request(Request::Open(content)),
            Err(message) => self.cx.warn(message),
        }
    }

    /// Pauses the screen, lets go of every key and drag, and has it save its work. This comes
    /// before anything that covers, leaves or replaces a screen.
    pub fn suspend(&mut self) {
        self.pointer.steering = None;
        self.session().release_all();
        self.session().pause();
        self.release_pointer();
        self.send(Event::Suspended);
        self.stacks.screen().autosave(&mut self.cx);
    }

    /// Does what the screen has asked for, and returns whether it had asked for anything. `cause`
    /// is the shortcut of the command that led to the requests, if one did.
    pub fn serve_requests(&mut self, cause: Option<Shortcut>) -> bool {
        let had_requests = !self.cx.requests.is_empty();
        while let Some(request) = self.cx.requests.pop_front() {
            self.suspend();
            self.change_view();
            let (stacks, cx) = (&mut self.stacks, &mut self.cx);
            match request {
                Request::Show(mode) => stacks.show(mode, cx),
                Request::Push(destination) => stacks.push(destination, cause, cx),
                Request::Replace(destination) => stacks.replace(destination, cx),
                Request::Back => stacks.go_back(cx),
                Request::Open(content) => stacks.open(content, cx),
                Request::Ask(dialog) => {
                    self.dialog = Some(OpenDialog { dialog, kind: DialogKind::Question })
                }
            }
        }
        had_requests
    }

    pub fn perform(&mut self, action: AnyAction) {
        self.cx.messages.dismiss(self.cx.now);
        let cause = self.screen_commands().shortcut_of(&action);
        if cause
            .is_some_and(|it| [shortcut::CONFIRM, shortcut::RESTART, shortcut::PAUSE].contains(&it))
        {
            // A key that is still held from before must not start the next round or end the pause.
            self.session().release_all();
        }
        if let Some(action) = action.get() {
            self.act_on_dialog(action);
        } else if let Some(action) = action.get() {
            self.act_on_list(action);
        } else if let Some(action) = action.get() {
            self.act_as_shell(action);
        } else {
            self.close_dialog();
            self.stacks.screen().act_on_any(&action, &mut self.cx);
        }
        self.serve_requests(cause);
    }

    /// Quits once everything is saved. If something would be lost it asks first.
    pub fn quit(&mut self) {
        self.suspend();
        if self.exports.gif_progress().is_some() {
            self.ask(dialogs::quit_during_gif(), DialogKind::Quit(ShellAction::QuitWithoutGif));
        } else if self.cx.store.flush() {
            self.quitting = QuitState::Now;
        } else {
            self.quitting = QuitState::No;
            self.ask(dialogs::quit_without_saving(), DialogKind::Quit(ShellAction::QuitAnyway));
        }
    }

    fn act_on_dialog(&mut self, action: DialogAction) {
        match (action, &self.dialog) {
            (DialogAction::Close, _) => self.close_dialog(),
            (DialogAction::PlaceCaret, _) => {
                let extends_selection = false;
                self.place_caret(extends_selection);
            }
            (DialogAction::Delete(row), Some(open)) => self.follow_outcome(open.dialog.delete(row)),
            (DialogAction::Delete(_), None) => {}
        }
    }

    fn act_on_list(&mut self, action: ListAction) {
        match &mut self.dialog {
            Some(open) => {
                let outcome = open.dialog.act_on_list(action);
                self.follow_outcome(outcome);
            }
            None => self.send(Event::List(action)),
        }
    }

    fn follow_outcome(&mut self, outcome: DialogOutcome) {
        if let DialogOutcome::Closes(answer) = outcome {
            self.close_dialog();
            answer.into_iter().for_each(|action| self.perform(action));
        }
    }

    fn act_as_shell(&mut self, action: ShellAction) {
        match (&action, self.dialog.as_ref().map(|open| open.kind.clone())) {
            (ShellAction::FullScreen, _) => {}
            (ShellAction::Quit, Some(DialogKind::Quit(answer))) => {
                return self.act_as_shell(answer);
            }
            _ => self.close_dialog(),
        }
        let (screen, cx) = (self.stacks.screen(), &mut self.cx);
        let camera = screen.parts().view.map(|view| &mut view.camera);
        match action {
            ShellAction::Menu => {
                self.suspend();
                let hud = self.stacks.screen().hud(&self.cx);
                let menu = dialogs::menu(&self.screen_commands(), &hud, self.cx.is_touch_input);
                self.ask(menu, DialogKind::Menu);
            }
            ShellAction::ModeMenu => self.ask(dialogs::mode_menu(&self.stacks), DialogKind::Menu),
            ShellAction::Back | ShellAction::CloseScreen => cx.request(Request::Back),
            ShellAction::Show(mode) => cx.request(Request::Show(mode)),
            ShellAction::StepMode(step) => {
                let modes = self.stacks.modes();
                let index = wrapping_step(self.stacks.mode_index(), step, modes.len());
                self.cx.request(Request::Show(modes[index]));
            }
            ShellAction::Settings => cx.push(Destination::Settings),
            ShellAction::Legend => cx.push(Destination::Legend),
            ShellAction::Mute => {
                cx.store.settings.edit().muted ^= true;
                cx.inform(if cx.store.settings.muted { "Sound is off." } else { "Sound is on." });
            }
            ShellAction::FullScreen => cx.platform.toggle_full_screen(),

            ShellAction::Zoom(steps) => camera.into_iter().for_each(|it| it.zoom(steps, None)),
            ShellAction::Pan(way) => {
                camera.into_iter().for_each(|it| it.pan(unit_vector(way) * -PAN_STEP))
            }
            ShellAction::FitBoard => camera.into_iter().for_each(|it| it.fit()),

            ShellAction::Paste => cx.platform.paste(),
            ShellAction::CopyLevel => {
                screen.share(cx).level.into_iter().for_each(|level| cx.copy(level.to_string()))
            }
            ShellAction::CopyLink => super::exports::copy_link(screen, cx),
            ShellAction::EditCopy => {
                if let Some(level) = screen.share(cx).level {
                    let start = EditorStart::Level(LevelWithFile::without_file(level));
                    cx.request(Request::Open(Content::Edit(start)));
                }
            }
            ShellAction::Download => self.exports.save_text(screen, cx),
            ShellAction::SavePng => self.exports.save_picture(Format::Png, screen, cx),
            ShellAction::SaveSvg => self.exports.save_picture(Format::Svg, screen, cx),
            ShellAction::SaveGif => self.exports.save_picture(Format::Gif, screen, cx),
            ShellAction::StopGif => {
                self.exports.stop_gif();
                self.quitting = QuitState::No;
                cx.inform("No GIF was saved.");
            }
            ShellAction::RemoveDamaged(paths) => {
                paths.into_iter().for_each(|path| self.exports.move_out(path, cx))
            }

            ShellAction::Quit => self.quit(),
            ShellAction::QuitAfterGif => self.quitting = QuitState::AfterGif,
            ShellAction::QuitWithoutGif => {
                self.exports.stop_gif();
                self.quit();
            }
            ShellAction::QuitAnyway => self.quitting = QuitState::Now,
        }
    }

    fn ask(&mut self, dialog: Dialog, kind: DialogKind) {
        self.suspend();
        self.change_view();
        self.dialog = Some(OpenDialog { dialog, kind });
    }

    /// A dialog is about the screen as it was, so it closes before anything else changes that.
    fn close_dialog(&mut self) {
        if self.dialog.is_some() {
            self.session().release_all();
            self.change_view();
            self.dialog = None;
        }
    }

    /// The buttons of the last frame are about to go, so nothing more may click them.
    fn change_view(&mut self) {
        self.pointer.hotspots.forget();
        self.view_serial += 1;
    }

    /// Puts the text field's caret at the pointer.
    fn place_caret(&mut self, extends_selection: bool) {
        self.pointer.selects_text = true;
        if let Some((at, field)) = self.pointer.at.zip(self.field()) {
            field.point(at.x, extends_selection);
        }
    }
}

/// However the program ends, the screen saves its work, and a picture reaches the disk.
impl Drop for App {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.suspend();
            self.cx.store.flush();
            self.exports.finish(&*self.cx.platform);
        }
    }
}
