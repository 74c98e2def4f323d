//! Input events, keys and actions.
//!
//! Each platform reports what happens as [`Input`] events. The shell looks a key up among the
//! commands of the screen, each of which has a [`Shortcut`], with the user's own keys from the
//! [`Keymap`]. The result is an [`Action`], which the screen carries out.

mod action;
mod key;
mod keymap;
pub mod shortcut;

pub use action::{Action, AnyAction};
pub use key::{Chord, Key};
pub use keymap::Keymap;
pub use shortcut::Shortcut;

use glam::Vec2;

/// An event from the window or the page.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "some occur only in a browser"))]
pub enum Input {
    /// The system's key repeat sends this again and again while a key is held.
    KeyDown(Chord),
    KeyUp(Key),
    Typed(char),
    /// The mouse has moved to this pixel.
    PointerAt(Vec2),
    ButtonDown(Button),
    ButtonUp,
    /// In notches, away from the user. A trackpad gives fractions of a notch.
    Wheel(f32),
    /// `finger` stays the same from when it comes down until it lifts. `at` is in pixels.
    Touch {
        finger: u64,
        phase: TouchPhase,
        at: Vec2,
    },
    /// Something to open has come from outside.
    Incoming(Incoming),
    /// The clipboard has answered a copy that was [pending](crate::platform::CopyOutcome::Pending).
    CopyFinished {
        succeeded: bool,
    },
    FocusLost,
    FocusGained,
    /// Another tab has written to the browser's storage.
    StorageChanged,
    /// The window's close button.
    Close,
}

/// The ways in which a level, a pack, a scene or a link can arrive.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "some occur only in a browser"))]
pub enum Incoming {
    Paste(String),
    /// The address that the page was opened at.
    Address(String),
    /// Files that were dropped on the page together.
    Files(Vec<DroppedFile>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct DroppedFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Middle,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    Began,
    Moved,
    Ended,
    /// The system took the finger for a gesture of its own.
    Cancelled,
}
