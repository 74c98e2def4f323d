//! What a move or a tick did in the arcade, beyond what the rules report.

use crate::rules::{Fate, Kind, Pos};

/// One predator destroyed, and the points that it earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kill {
    /// The predator's [id](crate::rules::Predator::id).
    pub id: usize,
    /// The tile on which it was destroyed.
    pub at: Pos,
    /// What destroyed it.
    pub fate: Fate,
    /// Its place in the chain of kills since the prey stopped, from 1. It is 0 if the prey moved
    /// during this tick.
    pub chain: u32,
    /// What it adds to the score, multiplier included. Kills are the only source of points.
    pub points: u32,
}

/// Something that happened in a run, for the screen to animate or sound. Each `multiplier` is the
/// value after the event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the fields are the same throughout")]
pub enum RunEvent {
    /// A predator was destroyed.
    Destroyed(Kill),
    /// A predator was destroyed beside the standing prey, or a charger dashed past beside the prey.
    NearMiss { at: Pos, multiplier: u32 },
    /// A predator that was destroyed in a chain left a berry.
    BerryDropped { at: Pos },
    /// The prey took a berry.
    BerryEaten { at: Pos, multiplier: u32 },
    /// A berry was left too long, or a pit opened under it.
    BerryFaded { at: Pos },
    /// A wave appeared in its burrows, and will come out in a few ticks.
    WaveAnnounced,
    /// A predator came out of the burrow `at`. Its first step is in the same tick.
    Arrived { id: usize, kind: Kind, at: Pos },
    /// A filled pit opened again.
    PitReopened { at: Pos },
    /// Enough predators were destroyed in this round to open the exit.
    ExitOpened { at: Pos },
    /// Leaving the arena gave a life back.
    LifeRegained,
    /// The run went on to another arena.
    NewArena,
}
