//! My levels: the gallery of the levels that the user has saved, and of those left unsaved.
//!
//! `screen` lists an `entry` for each draft and file, `cards` draws them, and `deletion` removes one
//! in a way that can be undone.

mod cards;
mod deletion;
mod entry;
mod screen;

pub use screen::MyLevels;
