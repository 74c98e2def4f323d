//! What the page has heard besides the pointer, which comes through macroquad.
//!
//! Keys come this way because miniquad tells only where a key lies, and not what it is.

use super::page::{self, Favour};
use crate::input::{Chord, Input, Key};
use crate::surface::Keystroke;
use macroquad::miniquad::KeyMods;
use rustc_hash::FxHashMap;
use serde::Deserialize;
use yellowline::rules::Direction;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    Key(KeyEvent),
    Pasted(String),
    /// The whole text of a field, typed on a keyboard of the screen.
    Entered(String),
    /// The page has opened, or its fragment has changed.
    Address(String),
    Hidden,
}

impl News {
    pub fn take() -> Vec<Self> {
        page::answer(&Favour::News).unwrap_or_default()
    }
}

/// `key` and `code` are as in the browser's `KeyboardEvent`.
#[derive(Deserialize)]
pub struct KeyEvent {
    is_down: bool,
    key: String,
    code: String,
    ctrl: bool,
    shift: bool,
    alt: bool,
    logo: bool,
}

#[derive(Default)]
pub struct Typist {
    /// By code, since Shift can change what a key is while it is held.
    held: FxHashMap<String, Key>,
}

impl Typist {
    pub fn inputs(&mut self, event: KeyEvent, takes_text: bool) -> Vec<Input> {
        let KeyEvent { is_down, key: name, code, ctrl, shift, alt, logo } = event;
        if !is_down {
            return vec![Input::KeyUp(self.held.remove(&code).unwrap_or(Key::Other))];
        }
        let (text, mods) = (name.parse::<char>().ok(), KeyMods { shift, ctrl, alt, logo });
        let key = key_of(&name, &code);
        self.held.extend(key.map(|key| (code, key)));
        // A Mac tells of no release while Command is down.
        let release = key.filter(|_| logo).map(Input::KeyUp);
        Keystroke { key, mods, text }.inputs(takes_text).chain(release).collect()
    }

    /// Replaces the text of a field, and confirms it.
    pub fn entering(text: String) -> impl Iterator<Item = Input> {
        let tap = |chord: Chord| [Input::KeyDown(chord), Input::KeyUp(chord.key)];
        let emptying = [Key::Symbol('A').ctrl(), Key::Backspace.plain()].into_iter().flat_map(tap);
        emptying.chain([Input::Pasted(text)]).chain(tap(Key::Enter.plain()))
    }
}

fn key_of(name: &str, code: &str) -> Option<Key> {
    let keypad = |digit| code.strip_prefix("Numpad") == Some(digit);
    Some(match name {
        _ if name == "ArrowUp" || keypad("8") => Key::Arrow(Direction::Up),
        _ if name == "ArrowDown" || keypad("2") => Key::Arrow(Direction::Down),
        _ if name == "ArrowLeft" || keypad("4") => Key::Arrow(Direction::Left),
        _ if name == "ArrowRight" || keypad("6") => Key::Arrow(Direction::Right),
        " " => Key::Space,
        "Enter" => Key::Enter,
        "Tab" => Key::Tab,
        "Escape" => Key::Escape,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "Home" => Key::Home,
        "End" => Key::End,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        _ => match name.parse::<char>() {
            Ok(letter) if letter.is_ascii_alphabetic() => Key::Symbol(letter.to_ascii_uppercase()),
            // In another alphabet, a letter counts by its place.
            Ok(letter) if !letter.is_ascii() => {
                Key::Symbol(code.strip_prefix("Key")?.parse().ok()?)
            }
            Ok(_) => return None,
            Err(_) => Key::Function(name.strip_prefix('F')?.parse().ok()?),
        },
    })
}
