//! Turn-by-turn play as a puzzle. A level's *par* is the number of turns in its shortest win.
//!
//! Everything here is built on the solver, [`solve`], which finds that win. [`hint()`] turns a
//! solution into advice, and [`harden()`] tries edits that raise the par. [`generate`] makes new
//! puzzles by hill climbing on [`effort()`], which measures difficulty by how long a greedy player
//! takes. [`campaign()`] holds the built-in levels.
//!
//! Each long search also comes as an `async` function, such as [`solving`], that pauses often
//! enough to run inside a game's frame.

mod campaign;
mod difficulty;
mod edit;
mod effort;
mod generator;
mod goal;
mod harden;
mod hint;
mod random_layout;
mod solver;
mod transposition_table;

pub use campaign::{Chapter, campaign, retired};
pub use difficulty::Difficulty;
pub use edit::Edit;
pub use effort::effort;
pub use generator::{generate, generating};
pub use goal::{Goal, GoalKind};
pub use harden::{Suggestion, harden, hardening};
pub use hint::{Hint, hint, hinting, rechecking_goal};
pub use solver::{Bound, Budget, Search, Verdict, solve, solving, turn_work};
