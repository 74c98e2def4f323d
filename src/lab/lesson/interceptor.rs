//! The lesson on the interceptor: how it found its meeting point.

use super::{Explanation, ExplanationRow, RowStyle};
use crate::lab::Trace;
use crate::rules::{Board, Line, Pos};

/// The explanation lists this many of the latest candidates.
const LISTED_CANDIDATES: usize = 4;

/// An interceptor's search along the prey's heading, after the prey's last move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InterceptorLesson {
    /// The interceptor's tile when it aimed.
    pub from: Pos,
    /// The tiles that the interceptor considered, from the prey's to the one that it aims at. Empty
    /// while its path is only the line to the prey.
    pub candidates: Vec<Candidate>,
}

/// A candidate for the meeting point: one tile ahead of the prey.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// `t`: how many tiles the candidate is ahead of the prey.
    pub ahead: u32,
    /// The candidate's tile.
    pub tile: Pos,
    /// The steps that the interceptor needs to get there.
    pub reach: u32,
}

impl Candidate {
    /// The steps that the interceptor has until the prey leaves the tile: `t + 1`.
    pub fn time(self) -> u32 {
        self.ahead + 1
    }

    /// Whether the interceptor gets there before the prey has left.
    pub fn is_in_time(self) -> bool {
        self.reach <= self.time()
    }
}

impl InterceptorLesson {
    pub(in crate::lab) fn new(trace: &Trace, board: &Board) -> Self {
        let (from, prey) = (trace.path_start, board.prey());
        let course = [prey].into_iter().chain(Line::new(prey, trace.path.end()));
        let candidate =
            |(tile, ahead)| Candidate { ahead, tile, reach: from.chebyshev_distance(tile) };
        Self {
            from,
            candidates: course
                .zip(0..)
                .map(candidate)
                .filter(|_| trace.was_rebuilt_for_move)
                .collect(),
        }
    }

    pub(super) fn explanation(&self, part: usize) -> Explanation {
        let Some(&candidate) = self.candidates.get(part) else {
            return Explanation {
                title: "No course to go by".into(),
                place: String::new(),
                rows: Vec::new(),
                sentence: "Until the prey moves, it walks the line to the prey. Move the prey, or \
                    let it run, to see it aim ahead."
                    .into(),
            };
        };
        let is_last = part + 1 == self.candidates.len();
        let row = |it: &Candidate| {
            let sign = if it.is_in_time() { '≤' } else { '>' };
            let style =
                if is_last && *it == candidate { RowStyle::Current } else { RowStyle::Refused };
            let result = format!("reach {} {sign} {}", it.reach, it.time());
            ExplanationRow::new(format!("t = {}", it.ahead), result, style).with_detail(it.tile)
        };
        let mut rows: Vec<_> = self.candidates[(part + 1).saturating_sub(LISTED_CANDIDATES)..=part]
            .iter()
            .map(row)
            .collect();
        rows.resize(LISTED_CANDIDATES, ExplanationRow::new("", "", RowStyle::Inactive));
        let (Candidate { ahead, tile, reach }, time) = (candidate, candidate.time());
        let sentence = match (is_last, candidate.is_in_time()) {
            (false, _) => {
                format!("Too late: it needs {reach}, and the prey leaves after t + 1 = {time}.")
            }
            (true, true) => format!(
                "The first tile in time: {reach} from the blue ring, where it aimed, and t + 1 = {time}."
            ),
            (true, false) => "No tile is in time, so it aims at the last before the wall.".into(),
        };
        let title = format!("{} t = {ahead}", if is_last { "Aims at" } else { "Looks at" });
        Explanation { title, place: format!("{} → {tile}", self.from), rows, sentence }
    }
}
