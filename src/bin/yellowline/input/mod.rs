//! From keys and the mouse to named actions.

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
    /// One notch: 1 away from the player, -1 toward.
    Wheel(isize),
    FocusLost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Middle,
    Right,
}
