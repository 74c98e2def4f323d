//! My levels: the gallery of the levels that the user has saved, and of those left unsaved.
//!
//! `screen` lists an `entry` for each draft and file, and carries out each `action`. `cards` draws
//! the entries, and `deletion` removes one in a way that can be undone.

mod action;
mod cards;
mod deletion;
mod entry;
mod screen;

pub use screen::MyLevels;
