//! Turn-by-turn play as a puzzle: a solver, hints, a generator and the campaign.

mod campaign;
mod difficulty;
mod edit;
mod generator;
mod goal;
mod harden;
mod hint;
mod planless;
mod seen;
mod sketch;
mod solver;

pub use campaign::{Chapter, campaign, retired};
pub use difficulty::Difficulty;
pub use edit::Edit;
pub use generator::{generate, generating};
pub use goal::{Aim, Goal};
pub use harden::{Suggestion, harden, hardening};
pub use hint::{Hint, hint, hinting, rechecking_goal};
pub use planless::effort;
pub use solver::{Bound, Budget, Search, Verdict, solve, solving, turn_work};
