//! What earns points.

use crate::rules::{Fate, Report};

const BERRY: u32 = 10;

/// The points for luring one predator to its `fate`.
pub fn points(fate: Fate) -> u32 {
    match fate {
        Fate::Pit => 250,
        Fate::Crash => 100,
    }
}

/// The points for all that one event did.
pub(super) fn earned(report: &Report) -> u32 {
    let lures: u32 = report.losses().map(points).sum();
    lures + if report.took_berry() { BERRY } else { 0 }
}

/// The points for clearing a round, which run down through all the attempts at it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bonus(u32);

impl Bonus {
    pub(super) const FULL: Self = Self(1000);
    const PER_TICK: u32 = 4;
    /// Time enough to cross an arena, so being sent back to the start is no short cut.
    const PER_CAPTURE: u32 = 50 * Self::PER_TICK;

    pub(super) fn left(self) -> u32 {
        self.0
    }

    pub(super) fn charge_tick(&mut self) {
        self.0 = self.0.saturating_sub(Self::PER_TICK);
    }

    pub(super) fn charge_capture(&mut self) {
        self.0 = self.0.saturating_sub(Self::PER_CAPTURE);
    }
}
