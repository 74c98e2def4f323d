//! Help from the solver in the middle of an attempt.

use super::{Budget, Goal, Verdict, solving};
use crate::job::{self, Watch};
use crate::rules::{Event, Game};

/// What the solver advises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// This turn starts a shortest win.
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
    /// The solver has nothing to say: the game is won, or it gave up.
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
    let verdict_after = async |count| solving(&game_after(count), budget, watch).await.verdict;
    match verdict_after(played.len()).await {
        Verdict::Solved(moves) => {
            return moves.0.first().map_or(Hint::Unknown, |&turn| {
                let goal = Goal::first(&game_after(played.len()), &moves.0);
                Hint::Play { turn, turns_left: moves.0.len(), goal }
            });
        }
        Verdict::GaveUp => return Hint::Unknown,
        Verdict::Unsolvable => {}
    }
    // Every position before a winnable one is winnable, so the first lost one can be bisected.
    let mut unsure = 0..played.len();
    while !unsure.is_empty() {
        let middle = unsure.start.midpoint(unsure.end);
        match verdict_after(middle).await {
            Verdict::Solved(_) => unsure.start = middle + 1,
            Verdict::Unsolvable => unsure.end = middle,
            Verdict::GaveUp => return Hint::Unknown,
        }
    }
    unsure.start.checked_sub(1).map_or(Hint::Unsolvable, |keep| Hint::GoBack { keep })
}
