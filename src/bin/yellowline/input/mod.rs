//! From keys, the mouse and fingers to named actions.

mod action;
mod key;
mod keymap;

pub use action::Action;
pub use key::{Chord, Key};
pub use keymap::Keymap;

use glam::Vec2;

/// Something that the window heard.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// Also sent, again and again, by the system's own key repeat.
    KeyDown(Chord),
    KeyUp(Key),
    Typed(char),
    Pasted(String),
    /// In pixels.
    PointerAt(Vec2),
    ButtonDown(Button),
    ButtonUp,
    /// In notches, away from the player. A trackpad gives parts of one.
    Wheel(f32),
    /// `finger` is the same from when it comes down until it lifts. `at` is in pixels.
    Touch {
        finger: u64,
        phase: Touch,
        at: Vec2,
    },
    FocusLost,
    /// The close button.
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Middle,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Began,
    Moved,
    Ended,
    /// The system took the finger for a gesture of its own.
    Cancelled,
}
