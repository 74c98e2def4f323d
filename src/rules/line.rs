//! Bresenham's line algorithm, which gives a line predator its path.

use super::Pos;
use std::hint::select_unpredictable as pick;

/// The steps from one tile to another, as near to the straight line as tiles allow.
///
/// Every step goes one tile *along* the longer axis. The error term `E` counts how far the true
/// line has drifted sideways, scaled so that it stays a whole number. It starts at `-n`, where `n`
/// is the longer difference, and each step adds twice the shorter difference. Once `E` reaches 0
/// the true line is half a tile away or more, so that step also goes *across*, and `2n` comes off.
///
/// As an iterator it yields the tiles after the start, up to and including the end. It allocates
/// nothing, works out each tile only when asked, and is exact for any two `i32` places.
///
/// ```
/// use yellowline::rules::{Line, Pos};
///
/// let mut line = Line::new(Pos::new(0, 0), Pos::new(5, 2));
/// assert_eq!(line.error(), -5);
/// assert_eq!((line.next(), line.error()), (Some(Pos::new(1, 0)), -1));
/// assert_eq!((line.next(), line.error()), (Some(Pos::new(2, 1)), -7));
/// assert_eq!(line.last(), Some(Pos::new(5, 2)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    pub(super) at: Pos,
    along: Pos,
    across: Pos,
    error: i64,
    twice_shorter: i64,
    twice_longer: i64,
    steps_left: u32,
}

/// One step of a [`Line`], with the arithmetic that chose it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The tile stepped on.
    pub tile: Pos,
    /// `E` before the step.
    pub before: i64,
    /// What the step added to `E`: twice the shorter difference.
    pub added: i64,
    /// What came off `E`: `2n` if it reached 0, and otherwise nothing.
    pub removed: i64,
}

impl Line {
    /// The line that starts at `from` and ends at `to`.
    ///
    /// Where the true line passes exactly halfway between two tiles, it rounds toward `to`. So the
    /// line from `to` back to `from` can cross other tiles.
    #[inline]
    pub fn new(from: Pos, to: Pos) -> Self {
        let dx = i64::from(to.x) - i64::from(from.x);
        let dy = i64::from(to.y) - i64::from(from.y);
        let horizontal = Pos::new(dx.signum() as i32, 0);
        let vertical = Pos::new(0, dy.signum() as i32);
        let (longer, shorter) = (dx.abs().max(dy.abs()), dx.abs().min(dy.abs()));
        // `pick` is a branchless `if`. A chase changes octant too often for the CPU to predict a
        // branch.
        let steep = dy.abs() > dx.abs();
        Self {
            at: from,
            along: pick(steep, vertical, horizontal),
            across: pick(steep, horizontal, vertical),
            error: -longer,
            twice_shorter: 2 * shorter,
            twice_longer: 2 * longer,
            steps_left: longer as u32,
        }
    }

    /// The same line with `steps` left, cut short or carried on past its end at the same slope.
    #[inline]
    pub(super) fn with_length(self, steps: u32) -> Self {
        Self { steps_left: steps, ..self }
    }

    /// Takes the next step and tells how it was chosen, or `None` at the end.
    #[inline]
    pub fn step(&mut self) -> Option<Step> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        let (before, added) = (self.error, self.twice_shorter);
        let drifted = before + added >= 0;
        let removed = pick(drifted, self.twice_longer, 0);
        self.error = before + added - removed;
        self.at = self.at + pick(drifted, self.along + self.across, self.along);
        Some(Step { tile: self.at, before, added, removed })
    }

    /// The tile that the line ends on, computed without walking it.
    pub fn end(&self) -> Pos {
        let steps = i128::from(self.steps_left);
        let (sum, whole) = (
            i128::from(self.error) + steps * i128::from(self.twice_shorter),
            self.twice_longer.into(),
        );
        let crossings = sum.checked_div_euclid(whole).map_or(0, |count| count + 1);
        let axis = |at: i32, along: i32, across: i32| {
            (i128::from(at) + steps * i128::from(along) + crossings * i128::from(across)) as i32
        };
        Pos::new(
            axis(self.at.x, self.along.x, self.across.x),
            axis(self.at.y, self.along.y, self.across.y),
        )
    }

    /// The offset between the two tiles that the line was made from, which gives its slope.
    pub(crate) fn span(&self) -> Pos {
        let (longer, shorter) = ((self.twice_longer / 2) as i32, (self.twice_shorter / 2) as i32);
        let axis = |along: i32, across: i32| along * longer + across * shorter;
        Pos::new(axis(self.along.x, self.across.x), axis(self.along.y, self.across.y))
    }

    /// `E`. The true line lies `(E + n) / 2n` of a tile beyond the tile last stepped on.
    #[inline]
    pub fn error(&self) -> i64 {
        self.error
    }
}

impl Iterator for Line {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        self.step().map(|step| step.tile)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.steps_left as usize, Some(self.steps_left as usize))
    }
}

impl ExactSizeIterator for Line {}
