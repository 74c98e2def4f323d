//! The screen on which one puzzle is played, turn by turn.
//!
//! `screen` holds the game and plays the turns. `commands` offers and carries out each `action`,
//! and `hud` has the text round the board. On the board go the `hints` and the `move_aids` (danger
//! marks and move previews). `saving` stores the position after every turn.

mod action;
mod commands;
mod hints;
mod hud;
mod move_aids;
mod saving;
mod screen;

pub use screen::Puzzle;
