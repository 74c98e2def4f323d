//! Lines among walls: stepping along one, and line of sight.
//!
//! These work on any map, since all that they ask of it is an `is_wall` function.

use super::{Line, Pos};

/// Whether a step between two neighbours is stopped: by a wall at `to`, or by walls on both sides
/// of a diagonal.
#[inline]
pub(super) fn is_blocked(from: Pos, to: Pos, is_wall: impl Fn(Pos) -> bool) -> bool {
    // On a straight step one "side" is `from` itself, and the other is `to`.
    is_wall(to) | (is_wall(Pos::new(from.x, to.y)) & is_wall(Pos::new(to.x, from.y)))
}

impl Line {
    /// Takes the next step and returns its tile. If a wall blocks the step, or none is left, it
    /// returns `None` and the line stays as it is.
    #[inline]
    pub fn advance(&mut self, is_wall: impl Fn(Pos) -> bool) -> Option<Pos> {
        let mut rest = self.clone();
        let next = rest.next().filter(|&next| !is_blocked(self.at, next, is_wall))?;
        *self = rest;
        Some(next)
    }

    /// The same line, made longer or shorter so that it ends at the first wall. There must be a
    /// wall somewhere along it.
    pub(super) fn up_to_wall(self, is_wall: impl Fn(Pos) -> bool) -> Self {
        let mut endless = self.clone().with_length(u32::MAX);
        self.with_length(std::iter::from_fn(|| endless.advance(&is_wall)).count() as u32)
    }

    /// Line of sight: whether no wall blocks any step that is left.
    ///
    /// This is not symmetric. An exact half rounds toward the line's end, so the line from `a` to
    /// `b` can cross other tiles than the line from `b` to `a`, and one can be blocked while the
    /// other is clear. For sight that is mutual, ask in both directions:
    ///
    /// ```
    /// use yellowline::rules::{Line, Pos};
    ///
    /// let (guard, thief) = (Pos::new(3, 0), Pos::new(5, 1));
    /// let is_wall = |pos| pos == Pos::new(4, 1);
    /// let is_clear = |from, to| Line::new(from, to).is_clear(is_wall);
    /// assert!(!is_clear(guard, thief) && is_clear(thief, guard));
    ///
    /// let see_each_other = |a, b| is_clear(a, b) && is_clear(b, a);
    /// assert_eq!(see_each_other(guard, thief), see_each_other(thief, guard));
    /// ```
    pub fn is_clear(mut self, is_wall: impl Fn(Pos) -> bool) -> bool {
        while self.advance(&is_wall).is_some() {}
        self.len() == 0
    }
}
