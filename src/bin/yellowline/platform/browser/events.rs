//! The events that the page's script collects: all input but the pointer, which macroquad reports.
//!
//! Keys come this way because miniquad tells only where a key lies, and not which letter it has.

use super::page::{self, JsRequest};
use crate::input::{Chord, DroppedFile, Incoming, Input, Key};
use crate::platform::window::{HeldKeys, Keystroke, letter_key};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use macroquad::miniquad::KeyMods;
use serde::Deserialize;
use yellowline::rules::Direction;

/// One event, as the page's script reports it in JSON.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum PageEvent {
    Key(KeyEvent),
    Pasted(String),
    Dropped(Vec<EncodedFile>),
    /// The page has opened, or the fragment of its address has changed.
    Address(String),
    /// The page's own text box has closed: with the text that was typed, or cancelled.
    Entered(Option<String>),
    /// Whether the clipboard took what the game gave it.
    Copied(bool),
    FocusLost,
    FocusGained,
    StorageChanged,
}

/// `key` and `code` are as in the browser's `KeyboardEvent`.
#[derive(Deserialize)]
struct KeyEvent {
    is_down: bool,
    key: String,
    code: String,
    ctrl: bool,
    shift: bool,
    alt: bool,
    logo: bool,
}

/// A file that was dropped on the page, with its bytes in Base64.
#[derive(Deserialize)]
struct EncodedFile {
    name: String,
    base64: String,
}

/// Turns the page's events into [`Input`]s.
#[derive(Default)]
pub struct PageEvents {
    /// The held keys by their `code`, since Shift can change a key's `key` while it is down.
    held: HeldKeys<String>,
}

impl PageEvents {
    /// What has happened since the last call. `takes_text` says whether a text field is open.
    pub fn take(&mut self, takes_text: bool) -> Vec<Input> {
        let events: Vec<PageEvent> = page::call(&JsRequest::TakeEvents).unwrap_or_default();
        events.into_iter().flat_map(|event| self.inputs(event, takes_text)).collect()
    }

    fn inputs(&mut self, event: PageEvent, takes_text: bool) -> Vec<Input> {
        let paste = |text| Input::Incoming(Incoming::Paste(text));
        let decode = |EncodedFile { name, base64 }| DroppedFile {
            name,
            bytes: STANDARD.decode(base64).unwrap_or_default(),
        };
        let tap = |chord: Chord| vec![Input::KeyDown(chord), Input::KeyUp(chord.key)];
        vec![match event {
            PageEvent::Key(key) => return self.key_inputs(key, takes_text),
            PageEvent::Entered(_) if !takes_text => return Vec::new(),
            // The box stands in for the game's text field, so its answer is typed into that field.
            PageEvent::Entered(Some(text)) => {
                return [tap(Key::Symbol('A').ctrl()), vec![paste(text)], tap(Key::Enter.plain())]
                    .concat();
            }
            PageEvent::Entered(None) => return tap(Key::Escape.plain()),
            PageEvent::Pasted(text) => paste(text),
            PageEvent::Dropped(files) => {
                Input::Incoming(Incoming::Files(files.into_iter().map(decode).collect()))
            }
            PageEvent::Address(address) => Input::Incoming(Incoming::Address(address)),
            PageEvent::Copied(succeeded) => Input::CopyFinished { succeeded },
            PageEvent::FocusLost => Input::FocusLost,
            PageEvent::FocusGained => Input::FocusGained,
            PageEvent::StorageChanged => Input::StorageChanged,
        }]
    }

    fn key_inputs(&mut self, event: KeyEvent, takes_text: bool) -> Vec<Input> {
        let KeyEvent { is_down, key: name, code, ctrl, shift, alt, logo } = event;
        if !is_down {
            return vec![self.held.release(&code)];
        }
        let (text, mods) = (name.parse::<char>().ok(), KeyMods { shift, ctrl, alt, logo });
        let key = key_of(&name, &code);
        self.held.press(code, key);
        // A Mac reports no release of a key while Command is down, so one is made up at once.
        let release = key.filter(|_| logo).map(Input::KeyUp);
        Keystroke { key, mods, text }.inputs(takes_text).chain(release).collect()
    }
}

/// The key of a `KeyboardEvent`, from its `key` (here `name`) and its `code`.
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
            Ok(typed) => {
                letter_key(typed, code.strip_prefix("Key").and_then(|it| it.parse().ok()))?
            }
            Err(_) => Key::Function(name.strip_prefix('F')?.parse().ok()?),
        },
    })
}
