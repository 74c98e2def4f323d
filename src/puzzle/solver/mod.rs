//! Shortest solutions, by search over the game's own turns.
//!
//! Two kinds of pass grow the same kind of tree. The *proof* is A*, and is all that a puzzle
//! needs. If it takes long, *scouts* run beside it: beam searches, which find wins early. Start
//! reading at `schedule.rs`.

mod beam;
mod bound;
mod cost;
mod meter;
mod nodes;
mod pass;
mod queue;
mod schedule;
#[cfg(test)]
mod tests;
mod tours;
mod trail;
mod tree;

pub use bound::Bound;
pub use cost::turn_work;

use crate::job::{self, Watch};
use crate::level::Moves;
use crate::rules::Game;
use schedule::Schedule;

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

/// A verdict and what it cost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    /// What the search concluded.
    pub verdict: Verdict,
    /// The shortest win that it found, even if it gave up before the proof.
    pub best: Option<Moves>,
    /// How many positions it went to, in all its passes.
    pub positions: usize,
    /// How much [`Budget::work`] it used.
    pub work: u64,
}

/// Searches for a shortest turn-by-turn win from `game`. Meanwhile `watch` holds the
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
pub fn solve(game: &Game, budget: Budget, watch: &Watch) -> Search {
    job::complete(solving(game, budget, watch))
}

/// [`solve`], as work for a [`Job`](job::Job).
pub async fn solving(game: &Game, budget: Budget, watch: &Watch) -> Search {
    Schedule::new(game, budget, watch).run().await
}

/// The par of `game`, if that is at most `most`. Looking no deeper saves most of the search.
pub(super) async fn par_within(game: &Game, most: usize) -> Option<usize> {
    let watch = Watch::default();
    let mut schedule = Schedule::new(game, Budget::default(), &watch);
    schedule.too_many = most + 1;
    schedule.run().await.verdict.par()
}
