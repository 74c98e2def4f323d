//! The framework that screens are built on, between them and the shell.
//!
//! A screen implements the traits of `screen`. It lists what the user can do as a `command` each,
//! and describes its title, figures and banner as a `hud`. It is given a `context`, through which it
//! reaches the store and the platform, and asks to go to the places in `navigation`. `widgets` are
//! the lists and dialogs that it can use.

mod command;
mod context;
mod hud;
pub mod navigation;
mod screen;
pub mod widgets;

pub use command::{Command, Placement, ShellAction};
pub use context::Context;
pub use hud::{Banner, Hud, Stat, Tone, TouchButton};
pub use screen::{Actions, BoardPointer, Drag, Event, NoAction, Screen, ScreenParts, Shareable};
