//! Translates macroquad's events into the game's input events, in order. Polling with
//! `is_key_pressed` would lose fast taps.
//!
//! On X11 the keyboard and mouse are read by `desktop::x11`, and only synthetic clicks from other
//! programs arrive here.

use super::keyboard::{HeldKeys, Keystroke, letter_key};
use crate::input::{Button, Input, Key, TouchPhase};
use glam::vec2;
use macroquad::miniquad::{self, EventHandler, KeyCode, KeyMods, MouseButton};
use yellowline::rules::Direction;

/// The scroll distance that is reported for one notch of the mouse wheel.
const WHEEL_NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    30.0
} else if cfg!(target_family = "wasm") {
    100.0
} else {
    1.0
};

/// Collects the input events of one frame.
#[derive(Default)]
pub struct Events {
    /// Whether a text field is open.
    pub takes_text: bool,
    inputs: Vec<Input>,
    /// A key press that waits for its character event. The key code gives only a position on the
    /// keyboard; the character says which letter the layout has there.
    pending_press: Option<(KeyCode, KeyMods)>,
    held: HeldKeys<KeyCode>,
    held_button: Option<MouseButton>,
}

impl Events {
    /// Removes and returns the events that have been collected.
    pub fn take(&mut self) -> Vec<Input> {
        self.finish_press(None);
        // Windows does not report a button's release outside the window, so the cursor is grabbed
        // during a drag. macroquad drops the grab before every frame.
        if cfg!(windows) && self.held_button.is_some() {
            macroquad::miniquad::window::set_cursor_grab(true);
        }
        std::mem::take(&mut self.inputs)
    }

    fn push(&mut self, input: Input) {
        self.finish_press(None);
        self.inputs.push(input);
    }

    /// Reports the pending key press, if there is one, as having typed `text`.
    fn finish_press(&mut self, text: Option<char>) {
        let Some((code, mods)) = self.pending_press.take() else { return };
        let key = match (us_key(code), text.map(without_control)) {
            (Some(Key::Symbol(us_letter)), Some(typed)) => letter_key(typed, Some(us_letter)),
            (None, Some(typed)) => letter_key(typed, None),
            (key, _) => key,
        };
        self.held.press(code, key);
        self.inputs.extend(Keystroke { key, mods, text }.inputs(self.takes_text));
    }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, _repeat: bool) {
        self.finish_press(None);
        self.pending_press = Some((code, mods));
        // Command+Q ends the process without warning. Losing focus makes the game save, so that is
        // reported as soon as Command goes down.
        if cfg!(target_os = "macos") && matches!(code, KeyCode::LeftSuper | KeyCode::RightSuper) {
            self.push(Input::FocusLost);
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _mods: KeyMods) {
        self.finish_press(None);
        self.inputs.push(self.held.release(&code));
    }

    fn char_event(&mut self, symbol: char, mods: KeyMods, _repeat: bool) {
        match self.pending_press {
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
        self.held_button = Some(button);
        self.push(Input::PointerAt(vec2(x, y)));
        self.inputs.extend(match button {
            MouseButton::Left => Some(Input::ButtonDown(Button::Left)),
            MouseButton::Middle => Some(Input::ButtonDown(Button::Middle)),
            MouseButton::Right => Some(Input::ButtonDown(Button::Right)),
            MouseButton::Unknown => None,
        });
    }

    /// Ignores a release with no press, which macroquad reports when the pointer enters on X11.
    fn mouse_button_up_event(&mut self, button: MouseButton, _x: f32, _y: f32) {
        if self.held_button.take_if(|held| *held == button).is_some() {
            self.push(Input::ButtonUp);
        }
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        if y != 0.0 {
            self.push(Input::Wheel(y / WHEEL_NOTCH));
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
        self.held_button = None;
        self.push(Input::FocusLost);
    }

    /// This is how miniquad reports that the window gained focus.
    fn window_restored_event(&mut self) {
        self.push(Input::FocusGained);
    }
}

/// The letter behind a control character: Ctrl+A types U+0001, and Ctrl+Z types U+001A.
fn without_control(typed: char) -> char {
    if matches!(typed, '\x01'..='\x1a') { (b'@' + typed as u8).into() } else { typed }
}

/// The key that a US keyboard has at the position `code`.
fn us_key(code: KeyCode) -> Option<Key> {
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
