//! Puzzles solved, and puzzles in hand.

use super::fingerprint;
use super::saved::Contents;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;
use yellowline::level::{Level, Moves};
use yellowline::puzzle::Difficulty;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    solved: BTreeMap<PuzzleId, Solution>,
    #[serde(rename = "in_hand", skip_serializing)]
    pub(super) in_hand_of_version_1: Option<InHand>,
}

/// Stands for a level's rows alone, so that renaming or reordering levels loses no progress.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PuzzleId(String);

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for PuzzleId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(|_| Self(text.into()))
    }
}

impl PuzzleId {
    pub fn of(level: &Level) -> Self {
        Self(fingerprint(Level::new(level.setup.clone()).to_string().as_bytes()))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Solution {
    /// For whoever reads the file.
    name: String,
    moves: Moves,
}

/// A puzzle that was left in the middle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InHand {
    pub level: Level,
    pub moves: Moves,
    /// Set if it is one of the endless puzzles.
    pub difficulty: Option<Difficulty>,
    /// When it was last played, in nanoseconds since 1970.
    #[serde(default)]
    pub played_at: u64,
}

impl Progress {
    /// The fewest turns that the puzzle was solved in.
    pub fn best(&self, puzzle: &PuzzleId) -> Option<usize> {
        self.solved.get(puzzle).map(|solution| solution.moves.0.len())
    }

    /// Keeps `moves` as the puzzle's solution, unless a shorter one is known.
    pub fn solve(&mut self, puzzle: &PuzzleId, name: &str, moves: &Moves) {
        if self.best(puzzle).is_none_or(|best| moves.0.len() < best) {
            self.solved
                .insert(puzzle.clone(), Solution { name: name.into(), moves: moves.clone() });
        }
    }
}

impl Contents for Progress {
    const NAME: &'static str = "progress";

    fn merge(&mut self, on_disk: Self, _before: &Self) {
        on_disk.solved.iter().for_each(|(puzzle, it)| self.solve(puzzle, &it.name, &it.moves));
    }
}
