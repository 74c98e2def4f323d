//! macroquad's events, every one and in order. Its `is_key_pressed` would lose fast taps.
//!
//! On X11 all real input comes by way of `x11`, so only clicks that other programs send get here.

use super::keystroke::Keystroke;
use crate::input::{Button, Input, Key, TouchPhase};
use glam::vec2;
use macroquad::miniquad::{self, EventHandler, KeyCode, KeyMods, MouseButton};
use std::collections::HashMap;
use yellowline::rules::Direction;

/// What a wheel event gives for one notch. On macOS and in a browser it is in points.
const NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    30.0
} else if cfg!(target_family = "wasm") {
    100.0
} else {
    1.0
};

#[derive(Default)]
pub struct Events {
    pub takes_text: bool,
    inputs: Vec<Input>,
    /// A key code names a place on the keyboard. The character that may follow tells its letter.
    pending: Option<(KeyCode, KeyMods)>,
    held: HashMap<KeyCode, Key>,
    button: Option<MouseButton>,
}

impl Events {
    pub fn take(&mut self) -> Vec<Input> {
        self.finish_press(None);
        // Windows tells a window nothing of a release outside it, so a drag is kept inside.
        // macroquad lifts that before every frame.
        if cfg!(windows) && self.button.is_some() {
            macroquad::miniquad::window::set_cursor_grab(true);
        }
        std::mem::take(&mut self.inputs)
    }

    fn push(&mut self, input: Input) {
        self.finish_press(None);
        self.inputs.push(input);
    }

    fn finish_press(&mut self, text: Option<char>) {
        let Some((code, mods)) = self.pending.take() else { return };
        let key = match (key(code), text) {
            (Some(Key::Symbol(_)) | None, Some(letter @ ('a'..='z' | 'A'..='Z'))) => {
                Some(Key::Symbol(letter.to_ascii_uppercase()))
            }
            // Control turns a letter into its number in the alphabet.
            (Some(Key::Symbol(_)) | None, Some(number @ '\x01'..='\x1a')) => {
                Some(Key::Symbol((b'@' + number as u8).into()))
            }
            (Some(Key::Symbol(_)), Some(sign)) if sign.is_ascii() => None,
            (key, _) => key,
        };
        self.held.extend(key.map(|key| (code, key)));
        self.inputs.extend(Keystroke { key, mods, text }.inputs(self.takes_text));
    }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, _repeat: bool) {
        self.finish_press(None);
        self.pending = Some((code, mods));
        // Command+Q ends the program with no word to it, so all is put away as Command goes down.
        if cfg!(target_os = "macos") && matches!(code, KeyCode::LeftSuper | KeyCode::RightSuper) {
            self.push(Input::FocusLost);
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _mods: KeyMods) {
        self.finish_press(None);
        self.inputs.push(Input::KeyUp(self.held.remove(&code).unwrap_or(Key::Other)));
    }

    fn char_event(&mut self, symbol: char, mods: KeyMods, _repeat: bool) {
        match self.pending {
            Some(_) => self.finish_press(Some(symbol)),
            None => self
                .inputs
                .extend(Keystroke { key: None, mods, text: Some(symbol) }.inputs(self.takes_text)),
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.push(Input::PointerAt(vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.button = Some(button);
        self.push(Input::PointerAt(vec2(x, y)));
        self.inputs.extend(match button {
            MouseButton::Left => Some(Input::ButtonDown(Button::Left)),
            MouseButton::Middle => Some(Input::ButtonDown(Button::Middle)),
            MouseButton::Right => Some(Input::ButtonDown(Button::Right)),
            MouseButton::Unknown => None,
        });
    }

    /// macroquad also invents one whenever the pointer enters the window on X11.
    fn mouse_button_up_event(&mut self, button: MouseButton, _x: f32, _y: f32) {
        if self.button.take_if(|held| *held == button).is_some() {
            self.push(Input::ButtonUp);
        }
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        if y != 0.0 {
            self.push(Input::Wheel(y / NOTCH));
        }
    }

    fn touch_event(&mut self, phase: miniquad::TouchPhase, finger: u64, x: f32, y: f32) {
        let phase = match phase {
            miniquad::TouchPhase::Started => TouchPhase::Began,
            miniquad::TouchPhase::Moved => TouchPhase::Moved,
            miniquad::TouchPhase::Ended => TouchPhase::Ended,
            miniquad::TouchPhase::Cancelled => TouchPhase::Cancelled,
        };
        self.push(Input::Touch { finger, phase, at: vec2(x, y) });
    }

    /// This is how miniquad reports that the window lost focus.
    fn window_minimized_event(&mut self) {
        self.button = None;
        self.push(Input::FocusLost);
    }

    /// This is how miniquad reports that the window gained focus.
    fn window_restored_event(&mut self) {
        self.push(Input::FocusGained);
    }
}

fn key(code: KeyCode) -> Option<Key> {
    let offset_in = |first: KeyCode, last: KeyCode| {
        (first as u16..=last as u16).position(|each| each == code as u16).map(|offset| offset as u8)
    };
    Some(match code {
        KeyCode::Up | KeyCode::Kp8 => Key::Arrow(Direction::Up),
        KeyCode::Down | KeyCode::Kp2 => Key::Arrow(Direction::Down),
        KeyCode::Left | KeyCode::Kp4 => Key::Arrow(Direction::Left),
        KeyCode::Right | KeyCode::Kp6 => Key::Arrow(Direction::Right),
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Space => Key::Space,
        KeyCode::Tab => Key::Tab,
        KeyCode::Escape => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => match offset_in(KeyCode::A, KeyCode::Z) {
            Some(letter) => Key::Symbol((b'A' + letter).into()),
            None => Key::Function(1 + offset_in(KeyCode::F1, KeyCode::F12)?),
        },
    })
}
