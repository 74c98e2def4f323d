//! The solver, which finds a shortest win by searching over the game's own turns.
//!
//! The main search is A* (`a_star.rs`). Its heuristic (`heuristic.rs`) is admissible, so the first
//! win that it finds is a shortest one. That settles most puzzles. If it takes long, beam searches
//! (`beam.rs`) run alongside. They find some win early, which gives the player an answer and lets
//! A* prune.
//!
//! Each of these searches is a *pass* (`pass.rs`) over the same kind of search tree (`tree.rs`),
//! and they differ only in the order of their frontier. `scheduler.rs` shares the budget among
//! them, and is the place to start reading.

mod a_star;
mod beam;
mod cost;
mod held_karp;
mod heuristic;
mod meter;
mod nodes;
mod pass;
mod paths;
mod scheduler;
#[cfg(test)]
mod tests;
mod tree;

pub use cost::turn_work;
pub use heuristic::Bound;

use crate::job::{self, Watch};
use crate::level::Moves;
use crate::rules::Game;
use scheduler::Scheduler;

/// How much a search may spend before it gives up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// Units of work: about one for each piece in each turn tried. It is counted, never timed, so
    /// a verdict is the same on every machine.
    pub work: u64,
    /// Mebibytes of memory for the search.
    pub mebibytes: u16,
}

impl Budget {
    /// The most memory that a search can use, whatever its budget says.
    pub const MAX_MEBIBYTES: u16 = 16_000;

    fn bytes(self) -> u64 {
        u64::from(self.mebibytes.min(Self::MAX_MEBIBYTES)) << 20
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self { work: 500_000_000, mebibytes: 640 }
    }
}

/// What a search concluded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These turns win, and no fewer do.
    Solved(Moves),
    /// No turns win.
    Unsolvable,
    /// The budget ran out, or the search was cancelled.
    GaveUp,
}

impl Verdict {
    /// The length of the solution, if there is one.
    pub fn par(&self) -> Option<usize> {
        if let Self::Solved(moves) = self { Some(moves.0.len()) } else { None }
    }
}

/// The result of a search, and what it cost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    /// What the search concluded.
    pub verdict: Verdict,
    /// The shortest win that it found, even if it gave up before proving that none is shorter.
    pub best: Option<Moves>,
    /// How many positions it reached, over all its passes.
    pub positions: usize,
    /// How much [`Budget::work`] it used.
    pub work: u64,
}

/// Searches for a shortest turn-by-turn win from `game`. Meanwhile `progress` holds the
/// [best so far](Watch::best).
///
/// ```
/// use yellowline::job::Watch;
/// use yellowline::level::Level;
/// use yellowline::puzzle::{Budget, solve};
/// use yellowline::rules::Game;
///
/// let level: Level = "L#@..>".parse()?;
/// let search = solve(&Game::new(&level.setup), Budget::default(), &Watch::default());
/// assert_eq!(search.verdict.par(), Some(3));
/// # Ok::<(), yellowline::level::TextError>(())
/// ```
pub fn solve(game: &Game, budget: Budget, progress: &Watch) -> Search {
    job::complete(solving(game, budget, progress))
}

/// [`solve`], as work for a [`Job`](job::Job).
pub async fn solving(game: &Game, budget: Budget, progress: &Watch) -> Search {
    Scheduler::new(game, budget, progress).run().await
}

/// The par of `game`, if that is at most `max_turns`. The depth limit saves most of the search.
pub(super) async fn par_within(game: &Game, max_turns: usize) -> Option<usize> {
    let progress = Watch::default();
    let mut scheduler = Scheduler::new(game, Budget::default(), &progress);
    scheduler.initial_cutoff = max_turns + 1;
    scheduler.run().await.verdict.par()
}
