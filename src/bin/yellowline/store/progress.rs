//! The puzzles that are solved.

use super::merged_file::Merge;
use super::{Position, PuzzleId};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use yellowline::level::Moves;
use yellowline::puzzle::Difficulty;

/// Which puzzles the player has solved, and how.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "ProgressOfAnyVersion")]
pub struct Progress {
    solved: BTreeMap<PuzzleId, Solution>,
    /// Which solved puzzles were generated. These are ids and not counts, so that two copies of the
    /// game can merge them.
    pub generated: BTreeMap<PuzzleId, Difficulty>,
    /// The days whose puzzle is solved, counted from 1 January 1970.
    pub days: BTreeSet<u64>,
    /// It stays in this file until it has been written to a file of its own.
    #[serde(rename = "in_hand", skip_serializing_if = "Option::is_none")]
    pub(super) version_1_position: Option<Position>,
}

/// The player's best win of one puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Solution {
    /// The level's name. The game does not use it, but it helps a person who reads the file.
    name: String,
    moves: Moves,
}

impl Progress {
    /// Whether no puzzle has been solved yet.
    pub fn is_empty(&self) -> bool {
        self.solved.is_empty()
    }

    /// The shortest moves that the puzzle was solved by.
    pub fn solution(&self, puzzle: &PuzzleId) -> Option<&Moves> {
        self.solved.get(puzzle).map(|solution| &solution.moves)
    }

    /// The fewest turns that the puzzle was solved in.
    pub fn best(&self, puzzle: &PuzzleId) -> Option<usize> {
        self.solution(puzzle).map(|moves| moves.0.len())
    }

    /// Keeps `moves` as the puzzle's solution, unless a shorter one is known.
    pub fn solve(&mut self, puzzle: &PuzzleId, name: &str, moves: &Moves) {
        if self.best(puzzle).is_none_or(|best| moves.0.len() < best) {
            self.solved
                .insert(puzzle.clone(), Solution { name: name.into(), moves: moves.clone() });
        }
    }

    pub fn generated_count(&self, difficulty: Difficulty) -> usize {
        self.generated.values().filter(|&&it| it == difficulty).count()
    }

    /// How many days in a row are solved, up to `today` or, while that is still open, yesterday.
    pub fn streak(&self, today: u64) -> usize {
        let earlier = (0..today).rev().take_while(|day| self.days.contains(day)).count();
        earlier + usize::from(self.days.contains(&today))
    }
}

impl Merge for Progress {
    const FILE: &str = "progress";
    const ONLY_GROWS: bool = true;

    /// Progress only grows, so the merge is a union.
    fn merge(&mut self, theirs: Self, _base: &Self) {
        theirs.solved.iter().for_each(|(puzzle, it)| self.solve(puzzle, &it.name, &it.moves));
        self.generated.extend(theirs.generated);
        self.days.extend(theirs.days);
    }
}

/// The fields that any format version has stored. It is read first, and migrated to [`Progress`].
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ProgressOfAnyVersion {
    solved: BTreeMap<PuzzleId, Solution>,
    generated: Option<BTreeMap<PuzzleId, Difficulty>>,
    days: BTreeSet<u64>,
    in_hand: Option<Position>,
}

impl From<ProgressOfAnyVersion> for Progress {
    fn from(
        ProgressOfAnyVersion { solved, generated, days, in_hand }: ProgressOfAnyVersion,
    ) -> Self {
        // Before format version 3, only its name, such as "easy 7", told that a puzzle was generated.
        let by_name = |(id, solution): (&PuzzleId, &Solution)| {
            let (word, _) =
                solution.name.split_once(' ').filter(|it| it.1.parse::<u64>().is_ok())?;
            Some((id.clone(), Difficulty::ALL.into_iter().find(|it| it.to_string() == word)?))
        };
        let generated = generated.unwrap_or_else(|| solved.iter().filter_map(by_name).collect());
        Self { solved, generated, days, version_1_position: in_hand }
    }
}
