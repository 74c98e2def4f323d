//! What a move or a tick did, as a list of happenings. The view animates them and plays their
//! sounds, and the arcade scores them.

use super::{GateSymbol, Kind, Line, Outcome, Pos};

/// One thing that happened. An `id` is a [predator's](super::Predator::id).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the fields are the same throughout")]
pub enum Happening {
    /// The prey stepped.
    PreyMoved { from: Pos, to: Pos },
    /// The prey pushed a crate. One that `sank` has filled a pit, and is gone.
    CratePushed { from: Pos, to: Pos, sank: bool },
    /// Something came onto a plate with this symbol, and its gates opened.
    GatesOpened { symbol: GateSymbol },
    /// The last weight left the plates with this symbol, and their gates shut.
    GatesShut { symbol: GateSymbol },
    /// The prey took a berry.
    BerryTaken { at: Pos },
    /// A predator stepped.
    Stepped { id: usize, from: Pos, to: Pos },
    /// A charger locked its lane, which runs as far as `end`.
    Locked { id: usize, at: Pos, end: Pos },
    /// A charger wound up, and has [this many](super::Predator::wind_up) ticks `left`.
    WoundUp { id: usize, at: Pos, left: u8 },
    /// A charger dashed, along the line through `toward`. See [`Happening::tiles_entered`].
    Dashed { id: usize, from: Pos, to: Pos, toward: Pos },
    /// A predator stayed where it was.
    Stopped { id: usize, at: Pos, why: Stop },
    /// A predator was destroyed.
    Lost { id: usize, kind: Kind, at: Pos, fate: Fate },
    /// The prey and a predator met.
    Caught { id: usize, at: Pos },
    /// The prey won.
    Won { at: Pos },
}

impl Happening {
    /// Whether a predator made progress: it stepped, locked a lane, wound up or dashed.
    #[inline]
    pub fn is_progress(self) -> bool {
        matches!(
            self,
            Self::Stepped { .. } | Self::Locked { .. } | Self::WoundUp { .. } | Self::Dashed { .. }
        )
    }

    /// The tiles that a predator entered, in order: one for a step, several for a dash, and none
    /// for any other happening.
    pub fn tiles_entered(self) -> Line {
        match self {
            Self::Stepped { from, to, .. } => Line::new(from, to),
            Self::Dashed { from, to, toward, .. } => {
                Line::new(from, toward).with_length(from.chebyshev_distance(to))
            }
            _ => Line::new(Pos::default(), Pos::default()),
        }
    }
}

/// Why a predator took no step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// A wall, a crate or a shut gate blocks its step.
    Wall,
    /// It waits for a line of sight to the prey.
    NoSight,
    /// It has no route to the prey.
    NoRoute,
    /// It rests on the prey, in a free chase.
    OnPrey,
    /// It was [told](super::Game::tick_with) to stay.
    Told,
    /// It was told to go farther than one tile.
    TooFar,
}

/// What destroyed a predator.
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
    /// In the arcade, the prey has taken all its steps for this tick.
    #[error("the prey is out of breath")]
    Winded,
    /// The game has been won or lost.
    #[error("the game is over")]
    Over,
}

/// Everything that an event or a turn did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// Whether it won the game, or brought a capture.
    pub outcome: Outcome,
    /// In the order of the rules. A tick lists one happening for each predator, and then the
    /// consequences.
    pub happenings: Vec<Happening>,
}

impl Report {
    /// Whether the prey took a berry.
    pub fn took_berry(&self) -> bool {
        self.happenings.iter().any(|it| matches!(it, Happening::BerryTaken { .. }))
    }

    /// Whether any predator [made progress](Happening::is_progress).
    pub fn predators_moved(&self) -> bool {
        self.happenings.iter().any(|it| it.is_progress())
    }

    /// The fate of each predator that was destroyed.
    pub fn losses(&self) -> impl Iterator<Item = Fate> {
        self.happenings.iter().filter_map(|happening| match happening {
            Happening::Lost { fate, .. } => Some(*fate),
            _ => None,
        })
    }
}
