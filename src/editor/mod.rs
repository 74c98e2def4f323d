//! The level editor's model, with no window.
//!
//! A [`Document`] is a level that is painted cell by cell, with unlimited undo and redo.
//! [`resized`] changes the size of a board. The editor's screen turns the mouse and keys into calls
//! to these.

mod document;

pub use document::{Document, resized};
