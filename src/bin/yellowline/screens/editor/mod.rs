//! The level editor: paint a level, and see at once whether it can be won.
//!
//! The level and its undo history are the library's `Document`. `screen` holds it, `commands`
//! offers and carries out each `action`, and `hud` has the text round the board. The level is
//! changed by the `brush` with its `palette` of tools, by the `details` that are typed, and by the
//! `suggestions` of "Make it harder". `saving` keeps a draft until the level is in a file.

mod action;
mod brush;
mod commands;
mod details;
mod hud;
mod palette;
mod saving;
mod screen;
mod suggestions;

pub use screen::Editor;
