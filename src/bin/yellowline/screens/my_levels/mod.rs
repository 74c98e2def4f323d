//! My levels: the gallery of the levels that the user has saved, and of those left unsaved.
//!
//! `screen` lists an `entry` for each draft and file, and `cards` draws them. `commands` offers and
//! carries out each `action`, and `deletion` removes an entry in a way that can be undone.

mod action;
mod cards;
mod commands;
mod deletion;
mod entry;
mod screen;

pub use screen::MyLevels;
