//! The shortcuts as they are once the user's own keys are taken into account.

use super::shortcut::{self, Shortcut};
use super::{Chord, Key};
use std::collections::BTreeMap;

/// A key that the user chooses for a shortcut works beside its usual keys, and loses every other
/// meaning that it had.
pub struct Keymap {
    /// The chosen keys, by the names of their shortcuts.
    chosen: BTreeMap<&'static str, Chord>,
}

impl Keymap {
    /// `settings` maps the name of a shortcut to the name of a key. Unknown names are ignored.
    pub fn new(settings: &BTreeMap<String, String>) -> Self {
        let mut chosen = BTreeMap::new();
        for name in shortcut::ASSIGNABLE.iter().filter_map(|it| it.setting) {
            let Some(key_name) = settings.get(name) else { continue };
            if let Some(key) = Key::assignable().find(|key| key.to_string() == *key_name) {
                // Two copies of the game may have given one key to two shortcuts.
                chosen.retain(|_, chord| *chord != key.plain());
                chosen.insert(name, key.plain());
            }
        }
        Self { chosen }
    }

    /// The keys that trigger `shortcut`, with the one to show first.
    pub fn chords(&self, shortcut: Shortcut) -> impl Iterator<Item = Chord> {
        let own = shortcut.setting.and_then(|name| self.chosen.get(name));
        let is_free = |chord: &&Chord| self.chosen.values().all(|taken| taken != *chord);
        own.into_iter().chain(shortcut.chords.iter().filter(is_free)).copied()
    }
}
