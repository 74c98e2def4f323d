//! The lesson on the line predator: the arithmetic of one step of Bresenham's algorithm.

use crate::lab::Trace;
use crate::rules::{Line, Pos, Step, Terrain};

/// One step of a line predator's own path, with all that is needed to draw and explain it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Inspection {
    /// Where the line starts.
    pub from: Pos,
    /// Where it ends.
    pub to: Pos,
    /// Which step of the line it is, counted from 1.
    pub number: usize,
    /// The tile that the step leaves.
    pub previous: Pos,
    /// The step and its arithmetic.
    pub step: Step,
    /// The tile that the step would reach if it did not go across.
    pub straight_on: Pos,
    /// Whether a wall keeps the predator from taking it.
    pub is_blocked: bool,
}

impl Inspection {
    pub(in crate::lab) fn new(trace: &Trace, index: usize, terrain: &Terrain) -> Option<Self> {
        let (from, to) = (trace.aimed_from, trace.aim.end());
        let mut line = trace.aim.clone();
        let previous = line.by_ref().take(index).last().unwrap_or(from);
        let step = line.step()?;
        let straight_on = match is_steep(from, to) {
            true => Pos::new(previous.x, step.tile.y),
            false => Pos::new(step.tile.x, previous.y),
        };
        Some(Self {
            from,
            to,
            number: index + 1,
            previous,
            step,
            straight_on,
            is_blocked: terrain.blocks(previous, step.tile),
        })
    }

    /// `n`: the longer difference, and the number of steps.
    pub fn reach(&self) -> i64 {
        self.from.chebyshev_distance(self.to).into()
    }

    /// Every step of the line.
    pub fn steps(&self) -> impl Iterator<Item = Step> + use<> {
        let mut line = Line::new(self.from, self.to);
        std::iter::from_fn(move || line.step())
    }

    /// `E` with this step's addition, before anything comes off.
    pub fn sum(&self) -> i64 {
        self.step.before + self.step.added
    }

    /// `E` after the step.
    pub fn after(&self) -> i64 {
        self.sum() - self.step.removed
    }

    /// The drift that an `error` stands for: how far the true line lies beyond a tile, as an
    /// exact fraction of a tile.
    pub fn drift(&self, error: i64) -> String {
        let (numerator, denominator) = (error + self.reach(), 2 * self.reach());
        let divisor =
            (1..=denominator).rfind(|it| numerator % it == 0 && denominator % it == 0).unwrap_or(1);
        match denominator / divisor {
            1 => signed(numerator / divisor),
            denominator => format!("{}/{denominator}", signed(numerator / divisor)),
        }
    }

    /// Why the step goes across, or does not.
    pub fn sentence(&self) -> String {
        let (row_or_column, drift) = (self.row_or_column(), self.drift(self.sum()));
        match drift.strip_prefix('−') {
            _ if self.is_blocked => {
                "A wall blocks this step. It knows no other, so it waits for a new line.".into()
            }
            Some(behind) => format!(
                "The true line is still {behind} of a tile behind, so the step keeps its {row_or_column}."
            ),
            None if self.step.removed > 0 => {
                format!(
                    "The true line has drifted {drift} of a tile: half or more, so the step changes {row_or_column}."
                )
            }
            None => format!(
                "The true line has drifted {drift} of a tile: under half, so the step keeps its {row_or_column}."
            ),
        }
    }

    /// "row" or "column": whichever a step stays in unless it goes across.
    pub(super) fn row_or_column(&self) -> &'static str {
        if is_steep(self.from, self.to) { "column" } else { "row" }
    }
}

/// `number` with a typographic minus sign.
pub(super) fn signed(number: i64) -> String {
    number.to_string().replace('-', "−")
}

pub(super) fn is_steep(from: Pos, to: Pos) -> bool {
    from.y.abs_diff(to.y) > from.x.abs_diff(to.x)
}
