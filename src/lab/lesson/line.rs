//! The lesson on the line predator: the arithmetic of one step of Bresenham's algorithm.

use crate::lab::{Comparison, Trace};
use crate::rules::{Kind, Line, Pos, Predator, Step, Terrain};

/// One step of a line predator's own path, with all that is needed to draw and explain it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LineLesson {
    /// Where the line starts.
    pub from: Pos,
    /// Where the line ends.
    pub to: Pos,
    /// Which step of the line this is, counted from 1.
    pub number: usize,
    /// The tile that the step leaves.
    pub previous: Pos,
    /// The step and its arithmetic.
    pub step: Step,
    /// The tile that the step would reach if it did not go across.
    pub straight_on: Pos,
    /// Whether a wall keeps the predator from taking the step.
    pub is_blocked: bool,
}

impl LineLesson {
    /// The first step of each line predator's latest path.
    pub fn first_steps(comparison: &Comparison) -> impl Iterator<Item = Self> {
        let terrain = comparison.chase.board().terrain();
        line_predators(comparison).filter_map(move |(trace, _)| Self::new(trace, 0, terrain))
    }

    /// The line predator's step that lands on `hovered`, or else the first line predator's next
    /// step.
    ///
    /// A prey that runs by itself will move first, and so cancel that next step. So if
    /// `prey_runs`, the last step that was taken is given instead.
    pub fn of(comparison: &Comparison, hovered: Option<Pos>, prey_runs: bool) -> Option<Self> {
        let terrain = comparison.chase.board().terrain();
        let under_pointer = line_predators(comparison).find_map(|(trace, _)| {
            let index = trace.path.clone().position(|tile| Some(tile) == hovered)?;
            Self::new(trace, index, terrain)
        });
        under_pointer.or_else(|| {
            let (trace, predator) = line_predators(comparison).next()?;
            let steps_left = (predator.path().len() + usize::from(prey_runs)).max(1);
            Self::new(trace, trace.path.len().checked_sub(steps_left)?, terrain)
        })
    }

    /// The step with this `index` in the latest path of `trace`.
    fn new(trace: &Trace, index: usize, terrain: &Terrain) -> Option<Self> {
        let (from, to) = (trace.path_start, trace.path.end());
        let mut line = trace.path.clone();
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
    pub fn length(&self) -> i64 {
        self.from.chebyshev_distance(self.to).into()
    }

    /// Every step of the line.
    pub fn steps(&self) -> impl Iterator<Item = Step> + use<> {
        let mut line = Line::new(self.from, self.to);
        std::iter::from_fn(move || line.step())
    }

    /// The error term `E` after this step's addition, before anything is subtracted.
    pub fn error_after_adding(&self) -> i64 {
        self.step.before + self.step.added
    }

    /// The error term `E` after the step.
    pub fn error_after_step(&self) -> i64 {
        self.error_after_adding() - self.step.removed
    }

    /// The drift that an `error` stands for: how far the true line lies beyond a tile, as an
    /// exact fraction of a tile.
    pub fn drift(&self, error: i64) -> String {
        let (numerator, denominator) = (error + self.length(), 2 * self.length());
        let divisor =
            (1..=denominator).rfind(|it| numerator % it == 0 && denominator % it == 0).unwrap_or(1);
        match denominator / divisor {
            1 => signed(numerator / divisor),
            denominator => format!("{}/{denominator}", signed(numerator / divisor)),
        }
    }

    /// Why the step goes across, or does not.
    pub fn sentence(&self) -> String {
        let (row_or_column, drift) = (self.row_or_column(), self.drift(self.error_after_adding()));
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

/// The line predators of `comparison`, each with its trace.
fn line_predators(comparison: &Comparison) -> impl Iterator<Item = (&Trace, &Predator)> {
    let pairs = comparison.traces.iter().zip(comparison.chase.board().predators());
    pairs.filter(|(trace, _)| trace.kind == Kind::Line)
}

/// `number` with a typographic minus sign.
pub(super) fn signed(number: i64) -> String {
    number.to_string().replace('-', "−")
}

/// Whether the line is longer in y than in x.
pub(super) fn is_steep(from: Pos, to: Pos) -> bool {
    from.y.abs_diff(to.y) > from.x.abs_diff(to.x)
}
