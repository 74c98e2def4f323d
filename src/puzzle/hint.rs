//! Help from the solver in the middle of an attempt.

use super::{Budget, Verdict, solve};
use crate::job::Watch;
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
    let verdict_after = |count: usize| {
        let mut game = start.clone();
        played[..count].iter().for_each(|&turn| _ = game.turn(turn));
        solve(&game, budget, watch).verdict
    };
    match verdict_after(played.len()) {
        Verdict::Solved(moves) => {
            let turns_left = moves.0.len();
            return moves.0.first().map_or(Hint::Unknown, |&turn| Hint::Play { turn, turns_left });
        }
        Verdict::GaveUp => return Hint::Unknown,
        Verdict::Unsolvable => {}
    }
    // Every position before a winnable one is winnable, so the first lost one can be bisected.
    let mut gave_up = false;
    let counts: Vec<usize> = (0..played.len()).collect();
    let first_lost = counts.partition_point(|&count| {
        let verdict = verdict_after(count);
        gave_up |= verdict == Verdict::GaveUp;
        verdict.par().is_some()
    });
    match first_lost.checked_sub(1) {
        _ if gave_up => Hint::Unknown,
        Some(keep) => Hint::GoBack { keep },
        None => Hint::Unsolvable,
    }
}
