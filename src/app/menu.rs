//! All that can be done on the showing screen: for the keys, the footer and the menu.

use super::dialog::Dialog;
use super::input::{Action, Chord, Keymap, Mode};
use super::list::Row;
use super::screen::Offer;
use super::shell::{Overlay, Shell};
use yellowline::rules::Direction;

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
            if self.pages.mode() != Mode::Editor {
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
        if self.pages.can_go_back() {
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
        Keymap::new(&self.cx.store.settings.keys).action(chord, |action| match action {
            Action::Move(_) | Action::Menu | Action::PreviousMode => true,
            Action::Pan(_) => is_offered(Action::Fit),
            Action::Confirm | Action::Back if in_dialog => true,
            _ => is_offered(action) || self.pages.top().toggle == Some(action),
        })
    }

    pub(super) fn open_menu(&mut self) {
        self.suspend();
        let commands = self.commands();
        let labels = self.screen().labels(&self.cx);
        let actions = commands.iter().map(|command| command.offer.action).collect();
        let rows = commands.into_iter().map(|command| Row::new(command.offer.label, command.key));
        let dialog = Dialog::choice(labels.title, labels.help, rows.collect());
        self.overlay = Some(Overlay { dialog, menu: Some(actions) });
        self.hotspots.clear();
    }
}
