//! The level editor: paint a level, and see at once whether it can be won.
//!
//! The level and its undo history are the library's `Document`. `screen` ties the parts together:
//! the `brush` and its `palette` of tools, the `details` that are typed, the `suggestions` of
//! "Make it harder", and `saving`, which keeps a draft until the level is in a file.

mod action;
mod brush;
mod details;
mod palette;
mod saving;
mod screen;
mod suggestions;

pub use screen::Editor;
