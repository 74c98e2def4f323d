//! What a step did in the arcade, beyond what the rules report.

use crate::rules::{Fate, Kind, Pos};

/// One predator destroyed, and what it pays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Payoff {
    /// [Which](crate::rules::Predator::id) predator.
    pub id: usize,
    /// Where.
    pub at: Pos,
    /// How.
    pub fate: Fate,
    /// Its place in the chain, from 1; or 0 if it was lost while the prey ran.
    pub chain: u32,
    /// What it adds to the score, multiplier included. Nothing else scores.
    pub points: u32,
}

/// One thing for the screen to show or sound. A `multiplier` is the new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the fields are the same throughout")]
pub enum Feat {
    /// A predator was lost.
    Destroyed(Payoff),
    /// A predator was lost beside the standing prey, or a dash passed beside it.
    NearMiss { at: Pos, multiplier: u32 },
    /// A predator lost in a chain left a berry.
    BerryDropped { at: Pos },
    /// The prey took a berry.
    BerryEaten { at: Pos, multiplier: u32 },
    /// A berry was left too long, or a pit opened under it.
    BerryFaded { at: Pos },
    /// A wave was announced.
    WaveAnnounced,
    /// A predator came out of the burrow `at`. Its first step is in the same tick.
    Arrived { id: usize, kind: Kind, at: Pos },
    /// A filled pit opened again.
    PitReopened { at: Pos },
    /// The arena's quota was met.
    ExitOpened { at: Pos },
    /// Leaving the arena gave a life back.
    LifeRegained,
    /// The run went on to another arena.
    NewArena,
}
