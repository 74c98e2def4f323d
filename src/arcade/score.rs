//! What earns points.

use crate::rules::{Fate, Happening, Pos, Report};

const BERRY: u32 = 10;

/// The points for luring one predator to its `fate`.
pub fn points(fate: Fate) -> u32 {
    match fate {
        Fate::Pit => 250,
        Fate::Crash => 100,
    }
}

/// What one happening earns, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    /// How much it adds to the score.
    pub points: u32,
    /// The tile that it happened on.
    pub at: Pos,
}

/// The points for all that one event did.
pub fn awards(report: &Report) -> impl Iterator<Item = Award> {
    report.happenings.iter().filter_map(|&happening| match happening {
        Happening::BerryTaken { at } => Some(Award { points: BERRY, at }),
        Happening::Lost { at, fate, .. } => Some(Award { points: points(fate), at }),
        _ => None,
    })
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
