//! Every event of a frame, in order. macroquad's `is_key_pressed` would lose fast taps.

use crate::input::{Button, Chord, Input, Key};
use glam::vec2;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};
use yellowline::rules::Direction;

/// What a Russian layout types on the keys A to Z. X11 reports no key code for them.
const RUSSIAN: &str = "фисвуапршолдьтщзйкыегмцчня";

pub struct Events {
    subscriber: usize,
    inputs: Vec<Input>,
    /// The letter key that the last character came from, if only the character tells.
    typed_on: Option<Key>,
}

impl Events {
    pub fn subscribe() -> Self {
        Self { subscriber: register_input_subscriber(), inputs: Vec::new(), typed_on: None }
    }

    pub fn take(&mut self) -> Vec<Input> {
        repeat_all_miniquad_input(self, self.subscriber);
        // macroquad keeps every typed character for polling too, until it is told not to.
        macroquad::input::clear_input_queue();
        std::mem::take(&mut self.inputs)
    }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, _repeat: bool) {
        let chord = |key| Chord { key, ctrl: mods.ctrl || mods.logo, shift: mods.shift };
        // Its release cannot be told from that of other such keys, so it counts as a tap.
        let tapped = self.typed_on.take().filter(|_| code == KeyCode::Unknown);
        // With Alt, a key is meant for the desktop.
        if let Some(key) = key(code).or(tapped).filter(|_| !mods.alt) {
            self.inputs.push(Input::KeyDown(chord(key)));
            self.inputs.extend(tapped.map(Input::KeyUp));
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _mods: KeyMods) {
        self.inputs.push(Input::KeyUp(key(code).unwrap_or(Key::Other)));
    }

    fn char_event(&mut self, symbol: char, mods: KeyMods, _repeat: bool) {
        let place =
            RUSSIAN.chars().zip('A'..).find(|&(typed, _)| symbol.to_lowercase().eq([typed]));
        self.typed_on = place.map(|(_, letter)| Key::Symbol(letter));
        // Windows reports AltGr as Control and Alt; macOS types private-use characters for arrows.
        let is_shortcut = mods.logo || (mods.ctrl && !mods.alt);
        if !is_shortcut && !symbol.is_control() && !('\u{e000}'..='\u{f8ff}').contains(&symbol) {
            self.inputs.push(Input::Typed(symbol));
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.inputs.push(Input::PointerAt(vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        let button = match button {
            MouseButton::Left => Button::Left,
            MouseButton::Middle => Button::Middle,
            MouseButton::Right => Button::Right,
            MouseButton::Unknown => return,
        };
        self.inputs.extend([Input::PointerAt(vec2(x, y)), Input::ButtonDown(button)]);
    }

    fn mouse_button_up_event(&mut self, _button: MouseButton, _x: f32, _y: f32) {
        self.inputs.push(Input::ButtonUp);
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        if y != 0.0 {
            self.inputs.push(Input::Wheel(y.signum() as isize));
        }
    }

    /// This is how miniquad reports that the window lost focus.
    fn window_minimized_event(&mut self) {
        self.inputs.push(Input::FocusLost);
    }
}

fn key(code: KeyCode) -> Option<Key> {
    let offset_in = |first: KeyCode, last: KeyCode| {
        (first as u16..=last as u16).position(|each| each == code as u16).map(|offset| offset as u8)
    };
    Some(match code {
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Space => Key::Space,
        KeyCode::Tab => Key::Tab,
        KeyCode::Escape => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => match offset_in(KeyCode::A, KeyCode::Z) {
            Some(letter) => Key::Symbol((b'A' + letter).into()),
            None => Key::Function(1 + offset_in(KeyCode::F1, KeyCode::F12)?),
        },
    })
}
