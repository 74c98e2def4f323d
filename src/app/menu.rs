//! What can be done on every screen, and the menu that lists all that can be done on this one.

use super::context::{Chore, Destination, Request, Work};
use super::dialog::{Answer, Dialog};
use super::input::{Action, Chord, Keymap, Mode};
use super::list::Row;
use super::screen::Offer;
use super::shell::{Overlay, Shell};
use crate::store::Document;
use glam::vec2;
use yellowline::rules::Direction;

const PAN_STEP: f32 = 80.0;

/// An offer, and the key that does it here.
pub struct Command {
    pub offer: Offer,
    pub key: String,
}

impl Shell {
    /// The screen's offers, and then those of the shell.
    fn offers(&mut self) -> Vec<Offer> {
        let mut offers = self.screen().offers(&self.cx);
        if self.with_screen(|screen, _| screen.view().is_some()) {
            if self.mode != Mode::Editor {
                offers.push(Offer::more(Action::EditCopy, "Edit a copy"));
            }
            offers.extend([
                Offer::more(Action::Copy, "Copy as level text"),
                Offer::more(Action::ZoomIn, "Zoom in (or wheel)"),
                Offer::more(Action::ZoomOut, "Zoom out"),
                Offer::more(Action::Pan(Direction::Up), "Pan (or middle drag)"),
                Offer::more(Action::Fit, "Show the whole board"),
            ]);
        }
        if self.stacks[&self.mode].len() > 1 {
            offers.push(Offer::main(Action::Back, "Back"));
        }
        let sound = if self.cx.store.settings.muted { "Sound on" } else { "Mute" };
        offers.extend([
            Offer::more(Action::NextMode, "Next mode"),
            Offer::more(Action::Settings, "Settings"),
            Offer::more(Action::Mute, sound),
            Offer::more(Action::FullScreen, "Full screen"),
            Offer::more(Action::Quit, "Quit"),
        ]);
        offers
    }

    pub(super) fn commands(&mut self) -> Vec<Command> {
        let keymap = Keymap::new(&self.cx.store.settings.keys);
        let offers = self.offers();
        let actions: Vec<Action> = offers.iter().map(|offer| offer.action).collect();
        let key_for = |action| match action {
            Action::Move(_) => "Arrows".into(),
            Action::Pan(_) => "Shift+Arrows".into(),
            _ => {
                let works = |&chord: &Chord| {
                    keymap.action(chord, |it| actions.contains(&it)) == Some(action)
                };
                keymap.chords(action).find(works).map(|chord| chord.to_string()).unwrap_or_default()
            }
        };
        offers.into_iter().map(|offer| Command { key: key_for(offer.action), offer }).collect()
    }

    /// What `chord` means on this screen.
    pub(super) fn meaning(&mut self, chord: Chord) -> Option<Action> {
        let offers = self.offers();
        let is_offered = |action| offers.iter().any(|offer| offer.action == action);
        let in_dialog = self.overlay.is_some();
        let is_trial = self.mode == Mode::Editor && is_offered(Action::Back);
        let action =
            Keymap::new(&self.cx.store.settings.keys).action(chord, |action| match action {
                Action::Move(_) | Action::Menu | Action::PreviousMode => true,
                Action::Pan(_) => is_offered(Action::Fit),
                Action::Confirm | Action::Back if in_dialog => true,
                Action::TryTurns | Action::TryRealTime if is_trial => true,
                _ => is_offered(action),
            })?;
        // The key that tries a level also comes back from it.
        let is_try = matches!(action, Action::TryTurns | Action::TryRealTime);
        Some(if is_trial && is_try { Action::Back } else { action })
    }

    pub(super) fn perform(&mut self, action: Action) {
        self.dismiss_read_notices();
        if matches!(action, Action::Confirm | Action::Restart | Action::Pause) {
            // A key still held from before must not start the next round, or end the pause.
            self.pacer.steering.release_all();
        }
        if self.overlay.is_some() && !matches!(action, Action::Quit | Action::FullScreen) {
            return self.perform_in_dialog(action);
        }
        match action {
            Action::Menu => self.open_menu(),
            Action::Back => self.go_back(),
            Action::Show(mode) => self.cx.request(Request::Show(mode)),
            Action::NextMode | Action::PreviousMode => {
                let modes = self.modes();
                let steps = if action == Action::NextMode { 1 } else { modes.len() - 1 };
                let here = modes.iter().position(|&mode| mode == self.mode).unwrap_or(0);
                self.cx.request(Request::Show(modes[(here + steps) % modes.len()]));
            }
            Action::Settings if self.screen().is_settings() => self.go_back(),
            Action::Settings => self.cx.request(Request::Push(Destination::Settings)),
            Action::Mute => {
                let muted = !self.cx.store.settings.muted;
                self.cx.store.settings.update(move |settings| settings.muted = muted);
                self.cx.notify(if muted { "Sound is off." } else { "Sound is on." });
            }
            Action::EditCopy | Action::Copy => self.take_level(action),
            Action::Paste => self.cx.chores.push(Chore::Paste),
            Action::FullScreen => self.cx.chores.push(Chore::FullScreen),
            Action::Quit => self.cx.chores.push(Chore::Quit),
            _ => self.with_screen(|screen, cx| match (action, screen.view()) {
                (Action::ZoomIn, Some(view)) => view.camera.zoom(1, None),
                (Action::ZoomOut, Some(view)) => view.camera.zoom(-1, None),
                (Action::Fit, Some(view)) => view.camera.fit(),
                (Action::Pan(way), Some(view)) => {
                    view.camera.pan(vec2(way.offset().x as f32, way.offset().y as f32) * -PAN_STEP);
                }
                _ => screen.act(action, cx),
            }),
        }
    }

    fn perform_in_dialog(&mut self, action: Action) {
        let Some(Overlay { dialog, menu }) = &mut self.overlay else { return };
        let chosen = match (dialog.act(action), menu) {
            (Some(Answer::Row(row)), Some(actions)) => Some(actions[row]),
            (Some(_), Some(_)) => None,
            // The keys that the menu lists work while it is open.
            (None, Some(actions)) if actions.contains(&action) && !steers(action) => Some(action),
            (None, _) => return,
            (Some(answer), None) => {
                self.with_screen(|screen, cx| screen.answer(answer, cx));
                None
            }
        };
        self.overlay = None;
        self.hotspots.clear();
        self.pacer.steering.release_all();
        if let Some(action) =
            chosen.filter(|&action| !matches!(action, Action::Move(_) | Action::Pan(_)))
        {
            self.perform(action);
        }
    }

    fn open_menu(&mut self) {
        self.suspend();
        let commands = self.commands();
        let labels = self.screen().labels(&self.cx);
        let actions = commands.iter().map(|command| command.offer.action).collect();
        let rows = commands.into_iter().map(|command| Row::new(command.offer.label, command.key));
        let dialog = Dialog::choice(labels.title, labels.help, rows.collect());
        self.overlay = Some(Overlay { dialog, menu: Some(actions) });
        self.hotspots.clear();
    }

    fn go_back(&mut self) {
        self.suspend();
        self.hotspots.clear();
        if let Some(stack) = self.stacks.get_mut(&self.mode).filter(|stack| stack.len() > 1) {
            stack.pop();
        }
    }

    fn take_level(&mut self, action: Action) {
        let Some(level) = self.screen().level() else { return };
        if action == Action::Copy {
            self.cx.chores.push(Chore::Copy(level.to_string()));
            self.cx.notify("Copied as level text.");
        } else {
            self.cx.request(Request::Edit(Work::Open(Document::unfiled(level))));
        }
    }
}

/// Whether a list takes `action` to move its selection.
fn steers(action: Action) -> bool {
    matches!(action, Action::Move(_) | Action::Next)
}
