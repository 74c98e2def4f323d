//! The line among walls, on any map: `is_wall` is all that it needs to know of yours.

use super::{Line, Pos};

/// Whether a step between two neighbours is stopped: by a wall at `to`, or by walls on both sides
/// of a diagonal.
#[inline]
pub(super) fn is_blocked(from: Pos, to: Pos, is_wall: impl Fn(Pos) -> bool) -> bool {
    // On a straight step one "side" is `from` itself, and the other is `to`.
    is_wall(to) | (is_wall(Pos::new(from.x, to.y)) & is_wall(Pos::new(to.x, from.y)))
}

impl Line {
    /// A line predator's step: the next tile, unless a wall blocks it. Then the line stays as it is.
    #[inline]
    pub fn advance(&mut self, is_wall: impl Fn(Pos) -> bool) -> Option<Pos> {
        let mut rest = self.clone();
        let next = rest.next().filter(|&next| !is_blocked(self.at, next, is_wall))?;
        *self = rest;
        Some(next)
    }

    /// The same line, made longer or shorter so that it ends where a wall blocks it. One must.
    pub(super) fn up_to_wall(self, is_wall: impl Fn(Pos) -> bool) -> Self {
        let mut endless = self.clone();
        endless.steps_left = u32::MAX;
        let mut cut = self;
        cut.steps_left = std::iter::from_fn(|| endless.advance(&is_wall)).count() as u32;
        cut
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
