//! Hints: the solver's advice in the middle of an attempt.

use super::{Budget, Goal, Search, Verdict, solving};
use crate::job::{self, Watch};
use crate::level::Moves;
use crate::rules::{Event, Game};

/// A quick search, with the budget divided by this, is tried before the full one.
const QUICK_SEARCH_DIVISOR: u64 = 8;

/// What the solver advises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// This turn starts a win: a shortest one, unless that would take long to prove.
    Play {
        /// The turn to play.
        turn: Event,
        /// The length of that win, this turn included.
        turns_left: usize,
        /// The first thing that the win achieves.
        goal: Goal,
    },
    /// The position is lost.
    GoBack {
        /// How many of the turns played can be kept, and still win.
        keep: usize,
    },
    /// The level could never be won.
    Unsolvable,
    /// The solver has nothing to say: the game is won, or it found no win and no proof.
    Unknown,
}

/// Advice for the position after `played` from `start`. Each search may spend `budget`.
pub fn hint(start: &Game, played: &[Event], budget: Budget, progress: &Watch) -> Hint {
    job::complete(hinting(start, played, budget, progress))
}

/// [`hint()`], as work for a [`Job`](job::Job).
pub async fn hinting(start: &Game, played: &[Event], budget: Budget, progress: &Watch) -> Hint {
    let game_after = |count: usize| {
        let mut game = start.clone();
        played[..count].iter().for_each(|&turn| _ = game.turn(turn));
        game
    };
    let now = game_after(played.len());
    match winnability(&now, budget, progress).await {
        Winnability::Win(moves) => {
            return moves.0.first().map_or(Hint::Unknown, |&turn| Hint::Play {
                turn,
                turns_left: moves.0.len(),
                goal: Goal::first(&now, &moves.0),
            });
        }
        Winnability::Unknown => return Hint::Unknown,
        Winnability::Lost => {}
    }
    // Every position before a winnable one is winnable too, so a binary search finds the first lost
    // one.
    let mut unsure = 0..played.len();
    while !unsure.is_empty() {
        let middle = unsure.start.midpoint(unsure.end);
        match winnability(&game_after(middle), budget, progress).await {
            Winnability::Win(_) => unsure.start = middle + 1,
            Winnability::Lost => unsure.end = middle,
            Winnability::Unknown => return Hint::Unknown,
        }
    }
    unsure.start.checked_sub(1).map_or(Hint::Unsolvable, |keep| Hint::GoBack { keep })
}

/// Whether a `goal` that a hint gave earlier is still good advice in `game`: the solver finds a win
/// from there, and that win achieves the goal.
pub async fn rechecking_goal(goal: Goal, game: &Game, budget: Budget, progress: &Watch) -> bool {
    matches!(winnability(game, budget, progress).await, Winnability::Win(win) if goal.is_part_of(game, &win.0))
}

/// Whether a position can still be won, as far as a search could tell.
enum Winnability {
    Win(Moves),
    Lost,
    Unknown,
}

/// Searches for any win from `game`. The player is waiting, so a win from the quick search is
/// accepted even if it is not proved to be the shortest.
async fn winnability(game: &Game, budget: Budget, progress: &Watch) -> Winnability {
    for work in [budget.work / QUICK_SEARCH_DIVISOR, budget.work] {
        match solving(game, Budget { work, ..budget }, progress).await {
            Search { best: Some(moves), .. } => return Winnability::Win(moves),
            Search { verdict: Verdict::Unsolvable, .. } => return Winnability::Lost,
            _ => {}
        }
    }
    Winnability::Unknown
}
