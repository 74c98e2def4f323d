//! Editing a level, with undo.

mod document;

pub use document::{Document, resized};
