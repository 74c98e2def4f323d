//! What the user can do in a puzzle.

use crate::input;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Wait,
    Undo,
    Redo,
    Restart,
    Hint,
    /// Undoes as far as the last position that can be won, which a hint has found.
    GoBack,
    WatchSolution,
    /// Goes on from a solved puzzle: to the next, or back to where the user came from.
    Proceed,
    /// Goes this many puzzles on, or back.
    Neighbour(isize),
    CopyMoves,
    ToggleDangerMarks,
}

impl input::Action for Action {}
