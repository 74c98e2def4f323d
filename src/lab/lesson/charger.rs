//! The lesson on the charger: its countdown and its lane.

use super::{Explanation, ExplanationRow, RowStyle};
use crate::rules::{Board, Pos, Predator};

/// A charger's state before its next tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChargerLesson {
    /// The charger's tile.
    pub at: Pos,
    /// The ticks until the charger dashes, or 0 with no lane locked.
    pub count: u8,
    /// The lane that the charger has locked, or else the one that it looks along.
    pub lane: Vec<Pos>,
    prey: Pos,
}

impl ChargerLesson {
    pub(in crate::lab) fn new(charger: &Predator, board: &Board) -> Self {
        let (at, count, prey) = (charger.at(), charger.wind_up().unwrap_or(0), board.prey());
        Self { at, count, lane: charger.lane(board.terrain(), prey).collect(), prey }
    }

    /// Which tile of the lane the prey is on, counted from 1.
    pub fn prey_on(&self) -> Option<usize> {
        self.lane.iter().position(|&tile| tile == self.prey).map(|index| index + 1)
    }

    pub(super) fn explanation(&self) -> Explanation {
        let row = |count| {
            let action = match count {
                0 => "look, and lock",
                1 => "dash",
                _ => "wind up",
            };
            let style = if count == self.count { RowStyle::Current } else { RowStyle::Inactive };
            ExplanationRow::new(format!("Count {count}"), action, style)
        };
        let length = self.lane.len();
        let sentence = match (self.count, self.prey_on()) {
            _ if self.at == self.prey => "It is on the prey, and its count stands still.".into(),
            (0, Some(tile)) => {
                format!(
                    "The line runs on to a wall. The prey is on tile {tile}, so it locks this lane."
                )
            }
            (0, None) => "A wall ends the lane short of the prey, so it waits.".into(),
            (1, Some(tile)) => format!("It dashes now, and stops on the prey, at tile {tile}."),
            (1, None) => format!("It dashes now, past the prey, to tile {length}."),
            (_, Some(tile)) => {
                format!("The lane is locked. The prey is on tile {tile}, and can still step aside.")
            }
            (_, None) => {
                "The prey has left the lane, but it never aims again while it winds up.".into()
            }
        };
        Explanation {
            title: format!("A lane of {length}"),
            place: format!("from {}", self.at),
            rows: [0].into_iter().chain((1..=Predator::WIND_UP).rev()).map(row).collect(),
            sentence,
        }
    }
}
