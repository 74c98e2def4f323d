//! The arcade screen: a run of waves, played for a score.
//!
//! The rules of a run are in the library's `arcade` module. `screen` plays one against the clock,
//! `commands` offers and carries out each `action`, and `hud` has the text round the arena.
//! `saving` autosaves the run as it goes, and `resume` rebuilds one that was left in the middle.
//! `results` is the page that ends a run, and `top_ten` is a screen of its own.

mod action;
mod commands;
mod hud;
mod results;
mod resume;
mod saving;
mod screen;
mod top_ten;

pub use screen::Arcade;
pub use top_ten::TopTen;
