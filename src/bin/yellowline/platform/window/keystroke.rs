//! One press of a key, as any system reports it.

use crate::input::{Chord, Input, Key};
use macroquad::miniquad::KeyMods;

pub struct Keystroke {
    pub key: Option<Key>,
    pub mods: KeyMods,
    pub text: Option<char>,
}

impl Keystroke {
    /// `takes_text` tells whether a text field is open.
    pub fn inputs(self, takes_text: bool) -> impl Iterator<Item = Input> {
        let Self { key, mods, text } = self;
        // Windows reports AltGr as Control and Alt; macOS types private-use characters for arrows.
        let is_shortcut = mods.logo || (mods.ctrl && !mods.alt);
        let is_text =
            |it: &char| !is_shortcut && !it.is_control() && !('\u{e000}'..='\u{f8ff}').contains(it);
        let text = text.filter(is_text);
        // With NumLock on, an arrow of the keypad is also a digit.
        let is_both = text.is_some() && matches!(key, Some(Key::Arrow(_)));
        // With Alt, a key is meant for the desktop.
        let key = key.filter(|_| !(mods.alt || (is_both && takes_text)));
        let press =
            key.map(|key| Input::KeyDown(Chord { key, ctrl: is_shortcut, shift: mods.shift }));
        press.into_iter().chain(text.filter(|_| takes_text || !is_both).map(Input::Typed))
    }
}
