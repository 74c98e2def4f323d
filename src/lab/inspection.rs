//! One step of the line, taken apart.

use super::Trace;
use crate::rules::{Pos, Step};

/// A step of a predator's own path iterator, with what is needed to draw and explain it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Inspection {
    pub from: Pos,
    pub to: Pos,
    /// Counted from 1.
    pub number: usize,
    pub step: Step,
    /// The tile that the step would reach if it did not go across.
    pub straight_on: Pos,
}

impl Inspection {
    pub(super) fn new(trace: &Trace, index: usize) -> Option<Self> {
        let (from, to) = (trace.aimed_from, trace.aim.clone().last()?);
        let mut line = trace.aim.clone();
        let previous = line.by_ref().take(index).last().unwrap_or(from);
        let step = line.step()?;
        let straight_on = match is_steep(from, to) {
            true => Pos::new(previous.x, step.tile.y),
            false => Pos::new(step.tile.x, previous.y),
        };
        Some(Self { from, to, number: index + 1, step, straight_on })
    }

    /// `n`: the longer difference, and the number of steps.
    pub fn reach(&self) -> i64 {
        self.from.reach(self.to).into()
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
        let (above, below) = (error + self.reach(), 2 * self.reach());
        let common = (1..=below).rfind(|it| above % it == 0 && below % it == 0).unwrap_or(1);
        match below / common {
            1 => (above / common).to_string(),
            below => format!("{}/{below}", above / common),
        }
    }

    pub fn sentence(&self) -> String {
        let lane = if is_steep(self.from, self.to) { "column" } else { "row" };
        let drift = self.drift(self.sum());
        match drift.strip_prefix('-') {
            Some(behind) => format!(
                "The true line is still {behind} of a tile behind, so the step keeps its {lane}."
            ),
            None if self.step.removed > 0 => {
                format!(
                    "The true line has drifted {drift} of a tile: half or more, so the step changes {lane}."
                )
            }
            None => format!(
                "The true line has drifted {drift} of a tile: under half, so the step keeps its {lane}."
            ),
        }
    }
}

fn is_steep(from: Pos, to: Pos) -> bool {
    from.y.abs_diff(to.y) > from.x.abs_diff(to.x)
}
