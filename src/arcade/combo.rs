//! Scoring: the points for a kill, which grow with the chain and with the multiplier.
//!
//! A stored replay is scored again by these numbers whenever it is played, so they must not change.
//! `tests/arcade/pinned.rs` says what to do instead.

use super::{Kill, RunEvent};
use crate::rules::{Fate, Pos};

/// The points for a kill on a tick in which the prey moved.
const POINTS_WHILE_MOVING: u32 = 10;
/// The points for the first kill of a chain. Each further one doubles them, up to a limit.
const POINTS_FOR_FIRST_KILL: u32 = 50;
const MAX_DOUBLINGS: u32 = 6;

/// The two bonuses that the player builds up.
#[derive(Clone, Copy, Debug)]
pub(super) struct Combo {
    /// How many predators have been destroyed since the prey last moved.
    pub chain: u32,
    /// What all points are multiplied by. Berries and near misses raise it.
    pub multiplier: u32,
}

impl Combo {
    pub fn new(multiplier: u32) -> Self {
        Self { chain: 0, multiplier }
    }

    /// A capture leaves half of the multiplier, so that the rest of the run is still worth playing.
    pub fn after_capture(self) -> Self {
        Self::new(self.multiplier.div_ceil(2))
    }

    /// Scores a destroyed predator. It extends the chain only if the prey `stood_still` for this
    /// tick.
    pub fn score_kill(&mut self, id: usize, at: Pos, fate: Fate, stood_still: bool) -> Kill {
        let base = if stood_still {
            POINTS_FOR_FIRST_KILL << self.chain.min(MAX_DOUBLINGS)
        } else {
            POINTS_WHILE_MOVING
        };
        self.chain += u32::from(stood_still);
        Kill { id, at, fate, chain: self.chain, points: base.saturating_mul(self.multiplier) }
    }

    pub fn near_miss(&mut self, at: Pos) -> RunEvent {
        self.multiplier += 1;
        RunEvent::NearMiss { at, multiplier: self.multiplier }
    }

    pub fn eat_berry(&mut self, at: Pos) -> RunEvent {
        self.multiplier += 1;
        RunEvent::BerryEaten { at, multiplier: self.multiplier }
    }
}
