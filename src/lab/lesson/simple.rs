//! The lesson on the simple predator: the three steps that it tries.

use super::{Explanation, ExplanationRow, RowStyle};
use crate::rules::{Board, Pos, Rejection, SimpleStep};

const AXES: [&str; 3] = ["both axes", "x only", "y only"];

/// What a simple predator tries from one tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SimpleLesson {
    /// The predator's tile.
    pub at: Pos,
    /// All three steps, in the order they are tried.
    pub steps: Vec<SimpleStep>,
    /// The offset from the predator to the prey.
    gap: Pos,
}

impl SimpleLesson {
    pub(in crate::lab) fn new(board: &Board, at: Pos) -> Self {
        let steps = SimpleStep::all(board.terrain(), at, board.prey()).collect();
        Self { at, steps, gap: board.prey() - at }
    }

    /// The steps that the predator really tries: those up to the one that it takes, or all three if
    /// it takes none.
    pub fn tried(&self) -> &[SimpleStep] {
        let taken = self.steps.iter().position(|it| it.rejection.is_none());
        taken.map_or(&self.steps, |index| &self.steps[..=index])
    }

    pub(super) fn explanation(&self, part: usize) -> Explanation {
        let row = |(index, step): (usize, &SimpleStep)| {
            let (result, style) = match step.rejection {
                _ if index > part => ("", RowStyle::Inactive),
                Some(Rejection::NoStep) => ("no gap", RowStyle::Refused),
                Some(Rejection::Blocked) => ("blocked", RowStyle::Refused),
                None => ("taken", RowStyle::Current),
            };
            ExplanationRow::new(format!("{}. Try {}", index + 1, AXES[index]), result, style)
                .with_detail(step.to)
        };
        let (axes, is_last) = (AXES[part], part + 1 == self.steps.len());
        let sentence = match self.steps[part].rejection {
            _ if self.gap == Pos::default() => "It is on the prey, with no gap left.".into(),
            None if part == 0 => "It closes the gap on each axis that has one.".into(),
            None => format!("A wall is in the way, so it slides along it, on {axes}."),
            Some(_) if is_last => "All three are refused. It knows no way round, and waits.".into(),
            Some(Rejection::NoStep) => format!("There is no gap to close on {axes}."),
            Some(Rejection::Blocked) => format!("A wall blocks the step on {axes}."),
        };
        Explanation {
            title: format!("Gap: {} by {}", self.gap.x.abs(), self.gap.y.abs()),
            place: format!("from {}", self.at),
            rows: self.steps.iter().enumerate().map(row).collect(),
            sentence,
        }
    }
}
