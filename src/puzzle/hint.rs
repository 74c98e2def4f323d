//! Help from the solver in the middle of an attempt.

use super::{Budget, Goal, Search, Verdict, solving};
use crate::job::{self, Watch};
use crate::level::Moves;
use crate::rules::{Event, Game};

/// The first search gets one part in this many of the budget.
const FIRST_SHARE: u64 = 8;

/// What the solver advises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// This turn starts a win: a shortest one, unless that would take long to prove.
    Play {
        /// The turn to play.
        turn: Event,
        /// The length of that win, this turn included.
        turns_left: usize,
        /// What it works toward first.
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
pub fn hint(start: &Game, played: &[Event], budget: Budget, watch: &Watch) -> Hint {
    job::complete(hinting(start, played, budget, watch))
}

/// [`hint`], as work for a [`Job`](job::Job).
pub async fn hinting(start: &Game, played: &[Event], budget: Budget, watch: &Watch) -> Hint {
    let game_after = |count: usize| {
        let mut game = start.clone();
        played[..count].iter().for_each(|&turn| _ = game.turn(turn));
        game
    };
    let now = game_after(played.len());
    match chance_in(&now, budget, watch).await {
        Chance::Win(moves) => {
            return moves.0.first().map_or(Hint::Unknown, |&turn| Hint::Play {
                turn,
                turns_left: moves.0.len(),
                goal: Goal::first(&now, &moves.0),
            });
        }
        Chance::Unknown => return Hint::Unknown,
        Chance::Lost => {}
    }
    // Every position before a winnable one is winnable, so the first lost one can be bisected.
    let mut unsure = 0..played.len();
    while !unsure.is_empty() {
        let middle = unsure.start.midpoint(unsure.end);
        match chance_in(&game_after(middle), budget, watch).await {
            Chance::Win(_) => unsure.start = middle + 1,
            Chance::Lost => unsure.end = middle,
            Chance::Unknown => return Hint::Unknown,
        }
    }
    unsure.start.checked_sub(1).map_or(Hint::Unsolvable, |keep| Hint::GoBack { keep })
}

/// Whether a `goal` that a hint gave earlier is still good advice in `game`: the solver finds a win
/// from there, and that win achieves the goal.
pub async fn rechecking_goal(goal: Goal, game: &Game, budget: Budget, watch: &Watch) -> bool {
    matches!(chance_in(game, budget, watch).await, Chance::Win(win) if goal.is_part_of(game, &win.0))
}

enum Chance {
    Win(Moves),
    Lost,
    Unknown,
}

/// A player who waits would rather have a good win soon than the best one late.
async fn chance_in(game: &Game, budget: Budget, watch: &Watch) -> Chance {
    for work in [budget.work / FIRST_SHARE, budget.work] {
        match solving(game, Budget { work, ..budget }, watch).await {
            Search { best: Some(moves), .. } => return Chance::Win(moves),
            Search { verdict: Verdict::Unsolvable, .. } => return Chance::Lost,
            _ => {}
        }
    }
    Chance::Unknown
}
