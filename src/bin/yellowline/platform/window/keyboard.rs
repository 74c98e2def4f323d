//! The keyboard rules that every platform shares.
//!
//! Key events have three sources: miniquad on Windows and macOS, the X server on Linux, and the
//! page in a browser. miniquad alone will not do, since on X11 it knows only the first layout and
//! no dead keys, and in a browser only a key's position. Each source has its own table from its key
//! names to [`Key`]; what happens after that look-up is here.

use crate::input::{Chord, Input, Key};
use macroquad::miniquad::KeyMods;
use rustc_hash::FxHashMap;
use std::hash::Hash;

/// One press of a key.
pub struct Keystroke {
    /// The key, if it is one that the game has a name for.
    pub key: Option<Key>,
    pub mods: KeyMods,
    /// The character that the press types, if any.
    pub text: Option<char>,
}

impl Keystroke {
    /// The input events of this press: a key-down, a typed character, both or neither. `takes_text`
    /// says whether a text field is open.
    pub fn inputs(self, takes_text: bool) -> impl Iterator<Item = Input> {
        let Self { key, mods, text } = self;
        // Windows reports AltGr as Control and Alt; macOS types private-use characters for arrows.
        let is_shortcut = mods.logo || (mods.ctrl && !mods.alt);
        let is_text =
            |it: &char| !is_shortcut && !it.is_control() && !('\u{e000}'..='\u{f8ff}').contains(it);
        let text = text.filter(is_text);
        // With NumLock on, an arrow of the keypad is also a digit. It types in a text field, and
        // moves everywhere else.
        let is_keypad_digit = text.is_some() && matches!(key, Some(Key::Arrow(_)));
        // Shortcuts with Alt belong to the window manager.
        let key = key.filter(|_| !(mods.alt || (is_keypad_digit && takes_text)));
        let press =
            key.map(|key| Input::KeyDown(Chord { key, ctrl: is_shortcut, shift: mods.shift }));
        press.into_iter().chain(text.filter(|_| takes_text || !is_keypad_digit).map(Input::Typed))
    }
}

/// The keys that are down, by the platform's `Code` for a physical key.
///
/// Shift or a change of layout can alter a key's meaning while it is down, so a release reports the
/// meaning that the key had when it was pressed.
pub struct HeldKeys<Code>(FxHashMap<Code, Key>);

impl<Code> Default for HeldKeys<Code> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<Code: Eq + Hash> HeldKeys<Code> {
    /// Records that the physical key `code` went down as `key`.
    pub fn press(&mut self, code: Code, key: Option<Key>) {
        self.0.extend(key.map(|key| (code, key)));
    }

    /// The key-up event for the physical key `code`.
    pub fn release(&mut self, code: &Code) -> Input {
        Input::KeyUp(self.0.remove(code).unwrap_or(Key::Other))
    }
}

/// The letter key that a press counts as, if it typed `typed` at the position where a US keyboard
/// has `us_letter`.
///
/// A Latin letter counts as itself, so Ctrl+Z follows the Z of a French or German layout. A letter
/// of another script counts as the US one, so shortcuts work on a Russian layout too.
pub fn letter_key(typed: char, us_letter: Option<char>) -> Option<Key> {
    let letter = if typed.is_ascii() { Some(typed) } else { us_letter };
    letter.filter(char::is_ascii_alphabetic).map(|letter| Key::Symbol(letter.to_ascii_uppercase()))
}
