//! What earns points.

use super::{Feat, Payoff};
use crate::rules::{Fate, Pos};

const ON_THE_RUN: u32 = 10;
const FIRST_LINK: u32 = 50;
const MOST_DOUBLINGS: u32 = 6;

/// The chain and the multiplier.
#[derive(Clone, Copy, Debug)]
pub(super) struct Purse {
    pub chain: u32,
    pub multiplier: u32,
}

impl Purse {
    pub fn new(multiplier: u32) -> Self {
        Self { chain: 0, multiplier }
    }

    /// Half is kept, so that the rest of a run is still worth playing.
    pub fn after_capture(self) -> Self {
        Self::new(self.multiplier.div_ceil(2))
    }

    /// Pays for a predator that was lost while the prey `stood`, or while it ran.
    pub fn pay(&mut self, id: usize, at: Pos, fate: Fate, stood: bool) -> Payoff {
        let base = if stood { FIRST_LINK << self.chain.min(MOST_DOUBLINGS) } else { ON_THE_RUN };
        self.chain += u32::from(stood);
        Payoff { id, at, fate, chain: self.chain, points: base.saturating_mul(self.multiplier) }
    }

    pub fn near_miss(&mut self, at: Pos) -> Feat {
        self.multiplier += 1;
        Feat::NearMiss { at, multiplier: self.multiplier }
    }

    pub fn eat(&mut self, at: Pos) -> Feat {
        self.multiplier += 1;
        Feat::BerryEaten { at, multiplier: self.multiplier }
    }
}
