//! The arcade screen: a run of waves, played for a score.
//!
//! The rules of a run are in the library's `arcade` module. `screen` plays one against the clock,
//! `saving` keeps it safe as it goes, and `resume` rebuilds one that was left in the middle.
//! `results` is the page that ends a run, and `top_ten` is a screen of its own.

mod action;
mod results;
mod resume;
mod saving;
mod screen;
mod top_ten;

pub use screen::Arcade;
pub use top_ten::TopTen;
