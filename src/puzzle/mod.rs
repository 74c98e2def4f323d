//! Turn-by-turn play as a puzzle: a solver, hints, a generator and the campaign.

mod campaign;
mod climb;
mod difficulty;
mod edit;
mod estimate;
mod generator;
mod harden;
mod hint;
mod judge;
mod prune;
mod seen;
mod solver;

pub use campaign::{Chapter, campaign, retired};
pub use difficulty::Difficulty;
pub use generator::{generate, generating};
pub use harden::{harden, hardening};
pub use hint::{Hint, hint, hinting};
pub use solver::{Budget, Search, Verdict, solve, solving};
