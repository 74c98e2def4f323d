//! Turn-by-turn play as a puzzle: a solver, hints, a generator and the campaign.

mod estimate;
mod hint;
mod seen;
mod solver;

pub use hint::{Hint, hint};
pub use solver::{Budget, Search, Verdict, solve};
