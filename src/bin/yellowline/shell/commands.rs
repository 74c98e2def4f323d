//! All that can be done on the showing screen: for the keys, the footer and the menu.

use super::pages::Pages;
use crate::context::Context;
use crate::input::{Action, Chord, Key, Keymap};
use crate::navigation::Mode;
use crate::screens::Offer;
use yellowline::play::Clock;
use yellowline::rules::Direction;

/// An offer, and the key that does it here.
pub struct Shortcut {
    pub offer: Offer,
    pub key: String,
}

pub struct Commands {
    /// The screen's, and then those of the shell.
    offers: Vec<Offer>,
    keymap: Keymap,
    toggle: Option<Action>,
}

impl Commands {
    pub fn of(pages: &mut Pages, is_filming: bool, cx: &Context) -> Self {
        let mut offers = pages.screen().offers(cx);
        if is_filming {
            offers.retain(|offer| offer.action != Action::SaveGif);
            offers.insert(0, Offer::main(Action::StopGif, "Stop the GIF"));
        }
        if pages.screen().view().is_some() {
            // Its key lies among those that steer, so it must not cut into a run.
            let is_running = pages.screen().session().is_some_and(|it| it.clock == Clock::Running);
            if pages.mode() != Mode::Editor && !is_running {
                offers.push(Offer::more(Action::EditCopy, "Edit a copy"));
            }
            offers.extend([
                Offer::more(Action::Copy, "Copy as level text"),
                Offer::more(Action::Legend, "What the marks mean"),
                Offer::more(Action::CopyLink, "Copy as a link"),
                Offer::more(Action::SavePng, "Save a picture (PNG)"),
                Offer::more(Action::SaveSvg, "Save a drawing (SVG)"),
                Offer::more(Action::ZoomIn, cx.wording("Zoom in (or wheel)", "Zoom in (or pinch)")),
                Offer::more(Action::ZoomOut, "Zoom out"),
                Offer::more(Action::Pan(Direction::Up), "Pan (or middle drag)"),
                Offer::more(Action::Fit, "Show the whole board"),
            ]);
        }
        offers.push(Offer::more(Action::Paste, "Paste a link or a level"));
        offers.extend(pages.can_go_back().then(|| Offer::main(Action::Back, "Back")));
        offers.extend([
            match cx.by_touch {
                true => Offer::more(Action::Modes, "Other modes"),
                false => Offer::more(Action::NextMode, "Next mode"),
            },
            Offer::more(Action::Settings, "Settings"),
            Offer::more(Action::Mute, if cx.store.settings.muted { "Sound on" } else { "Mute" }),
            Offer::more(Action::FullScreen, "Full screen"),
        ]);
        // Where both offer a thing, the screen has the better words for it.
        let mut actions = Vec::new();
        offers.retain(|offer| {
            let is_new = !actions.contains(&offer.action);
            actions.push(offer.action);
            is_new
        });
        if !cx.platform.is_a_page() {
            offers.push(Offer::more(Action::Quit, "Quit"));
        } else if let Some(link) = offers.iter().position(|it| it.action == Action::CopyLink) {
            offers.insert(link + 1, Offer::more(Action::Download, "Download as a text file"));
        }
        let mut keymap = Keymap::new(&cx.store.settings.keys);
        if cx.platform.is_a_page() {
            // The browser keeps it.
            keymap.unbind(Key::Symbol('N').ctrl());
        }
        Self { offers, keymap, toggle: pages.toggle() }
    }

    pub fn offers(&self, action: Action) -> bool {
        self.offers.iter().any(|offer| offer.action == action)
    }

    /// What `chord` means on this screen.
    pub fn meaning(&self, chord: Chord, in_dialog: bool) -> Option<Action> {
        self.keymap.action(chord, |action| match action {
            Action::Move(_) | Action::Menu | Action::PreviousMode => true,
            Action::Pan(_) => self.offers(Action::Fit),
            Action::Confirm | Action::Back | Action::NextPage | Action::PreviousPage
                if in_dialog =>
            {
                true
            }
            Action::ZoomIn | Action::ZoomOut | Action::Advance | Action::Retreat if in_dialog => {
                false
            }
            _ => self.offers(action) || self.toggle == Some(action),
        })
    }

    pub fn shortcuts(&self) -> impl Iterator<Item = Shortcut> {
        self.offers.iter().map(|offer| {
            let works = |&chord: &Chord| self.meaning(chord, false) == Some(offer.action);
            let key = match offer.action {
                Action::Move(_) => "Arrows".into(),
                Action::Pan(_) => "Shift+Arrows".into(),
                action => self
                    .keymap
                    .chords(action)
                    .find(works)
                    .map(|it| it.to_string())
                    .unwrap_or_default(),
            };
            Shortcut { offer: offer.clone(), key }
        })
    }
}
