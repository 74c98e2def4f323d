//! What a move or a tick did, for a view to show, a speaker to sound and a score to count.

use super::{Emblem, Kind, Outcome, Pos};

/// One thing that happened. An `id` is a [predator's](super::Predator::id).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the fields are the same throughout")]
pub enum Happening {
    /// The prey stepped.
    PreyMoved { from: Pos, to: Pos },
    /// The prey pushed a crate. One that `sank` has filled a pit, and is gone.
    CratePushed { from: Pos, to: Pos, sank: bool },
    /// A weight came onto the plates that bear `emblem`.
    GatesOpened { emblem: Emblem },
    /// The last weight left them.
    GatesShut { emblem: Emblem },
    /// The prey took a berry.
    BerryTaken { at: Pos },
    /// A predator stepped.
    Stepped { id: usize, from: Pos, to: Pos },
    /// A charger locked its line, which runs as far as `end`.
    Locked { id: usize, at: Pos, end: Pos },
    /// A charger wound up, and has [this many](super::Predator::wind_up) ticks `left`.
    WoundUp { id: usize, at: Pos, left: u8 },
    /// A charger crossed one tile of its dash.
    Dashed { id: usize, from: Pos, to: Pos },
    /// A predator stayed where it was.
    Stopped { id: usize, at: Pos, why: Stop },
    /// A predator was removed.
    Lost { id: usize, kind: Kind, at: Pos, fate: Fate },
    /// The prey and a predator met.
    Caught { id: usize, at: Pos },
    /// The prey won.
    Won { at: Pos },
}

impl Happening {
    /// Whether a predator got on: by a step, or by any part of a charge.
    #[inline]
    pub fn is_progress(self) -> bool {
        matches!(
            self,
            Self::Stepped { .. } | Self::Locked { .. } | Self::WoundUp { .. } | Self::Dashed { .. }
        )
    }
}

/// Why a predator took no step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// A wall, a crate or a shut gate blocks its step, or a charger's line to the prey.
    Wall,
    /// It has no route to the prey.
    NoRoute,
    /// It rests on the prey, in a free chase.
    OnPrey,
    /// It was [told](super::Game::tick_with) to stay.
    Told,
    /// It was told to go farther than one tile.
    TooFar,
}

/// What removed a predator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It stepped on an open pit, and filled it.
    Pit,
    /// It shared a tile with another predator.
    Crash,
    /// It stood in the way of a charger's dash.
    Flattened,
}

/// Why a move or a tick changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The move led into a wall or off the board.
    #[error("a wall is in the way")]
    Wall,
    /// The move led into an open pit.
    #[error("a pit is in the way")]
    Pit,
    /// The move led into a shut gate.
    #[error("a gate is in the way")]
    Gate,
    /// The move led into a crate that has no room behind it.
    #[error("the crate will not move")]
    Crate,
    /// In the arcade, the prey has taken all its steps for this beat.
    #[error("the prey is out of breath")]
    Winded,
    /// The game has been won or lost.
    #[error("the game is over")]
    Over,
}

/// All that an event or a turn did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// Whether it won the game, or brought a capture.
    pub outcome: Outcome,
    /// In the order of the rules. A tick has what each predator did, and then the rest.
    pub happenings: Vec<Happening>,
}

impl Report {
    /// Whether the prey took a berry.
    pub fn took_berry(&self) -> bool {
        self.happenings.iter().any(|it| matches!(it, Happening::BerryTaken { .. }))
    }

    /// Whether any predator [got on](Happening::is_progress).
    pub fn predators_moved(&self) -> bool {
        self.happenings.iter().any(|it| it.is_progress())
    }

    /// The fate of each predator that was removed.
    pub fn losses(&self) -> impl Iterator<Item = Fate> {
        self.happenings.iter().filter_map(|happening| match happening {
            Happening::Lost { fate, .. } => Some(*fate),
            _ => None,
        })
    }
}
