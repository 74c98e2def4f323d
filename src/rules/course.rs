//! Where the prey is heading, for interceptors to aim at.

use super::{Direction, Pos, Terrain};
use std::cell::OnceCell;

/// The straight run ahead of a prey that has just moved.
pub(super) struct Course<'a> {
    pub prey: Pos,
    heading: Pos,
    terrain: &'a Terrain,
    /// The free tiles ahead, counted when the first interceptor asks.
    length: OnceCell<i32>,
}

impl<'a> Course<'a> {
    pub fn new(terrain: &'a Terrain, prey: Pos, heading: Direction) -> Self {
        Self { prey, heading: heading.offset(), terrain, length: OnceCell::new() }
    }

    /// The first tile, `t` ahead of the prey, that is within reach `t + 1` of `hunter`; or else the
    /// last tile of the run.
    pub fn meeting_point(&self, hunter: Pos) -> Pos {
        let (way, gap) = (self.heading, hunter - self.prey);
        let (ahead, aside) = (gap.x * way.x + gap.y * way.y, (gap.x * way.y - gap.y * way.x).abs());
        // That reach is max(|ahead - t|, aside). A hunter two or more behind never gains, and one
        // in front meets the prey halfway.
        let soonest = if ahead < -1 { i32::MAX } else { (ahead / 2).max(aside - 1).max(0) };
        let is_free = |&t: &i32| self.terrain.get(self.tile(t)).is_walkable();
        let length = *self.length.get_or_init(|| (1..).take_while(is_free).count() as i32);
        self.tile(soonest.min(length))
    }

    fn tile(&self, ahead: i32) -> Pos {
        self.prey + Pos::new(self.heading.x * ahead, self.heading.y * ahead)
    }
}
