//! The predators, with one file for each kind. Start with `line.rs`.
//!
//! A kind's file holds its state and its implementation of the `Behavior` trait: how it aims, how
//! it steps, what its plan shows, and what the solver must know of it. This file lists the kinds,
//! and [`Predator`] passes each call on to the right one. The rest of the rules, the solver and the
//! view work from what a predator does, and do not ask which kind it is.
//!
//! To add a kind, write its file and add a variant to [`Kind`]. The compiler asks for the rest.

// A field that `write_key` names but does not write must not pass as a mere warning.
#![deny(unused_variables)]

mod behavior;
mod charger;
mod interceptor;
mod line;
mod simple;
mod tracker;

pub(super) use behavior::{PreyMove, World};
pub use simple::{Rejection, SimpleStep};

use super::key::KeyWriter;
use super::{Grid, Happening, Line, Motion, Pos, Spawn, Stop, Terrain};
use behavior::{Action, Behavior, KindInfo, TurnCost};
use std::fmt;
use strum::VariantArray;

/// How a predator chases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray)]
pub enum Kind {
    /// Follows the [line](super::Line) to the prey, rebuilt when the prey moves. A wall stops it.
    Line,
    /// Steps toward the prey on each axis that differs, and slides along walls.
    Simple,
    /// Follows the line to where the prey is heading.
    Interceptor,
    /// Takes a shortest path around walls and pits.
    Tracker,
    /// Locks a line through the prey, winds up, and dashes along it, flattening other predators.
    Charger,
}

/// The state of a predator of any kind. This is an enum and not a trait object, because the solver
/// copies predators millions of times and must not allocate for each.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum State {
    Line(line::LinePredator),
    Simple(simple::SimplePredator),
    Interceptor(interceptor::Interceptor),
    Tracker(tracker::Tracker),
    Charger(charger::Charger),
}

/// Evaluates `$body` with `$behavior` bound to whichever kind's state `$state` holds.
macro_rules! dispatch {
    ($state:expr, $behavior:ident => $body:expr) => {
        match $state {
            State::Line($behavior) => $body,
            State::Simple($behavior) => $body,
            State::Interceptor($behavior) => $body,
            State::Tracker($behavior) => $body,
            State::Charger($behavior) => $body,
        }
    };
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    #[inline]
    const fn info(self) -> KindInfo {
        match self {
            Self::Line => line::LinePredator::INFO,
            Self::Simple => simple::SimplePredator::INFO,
            Self::Interceptor => interceptor::Interceptor::INFO,
            Self::Tracker => tracker::Tracker::INFO,
            Self::Charger => charger::Charger::INFO,
        }
    }

    fn initial_state(self, at: Pos, prey: Pos) -> State {
        match self {
            Self::Line => State::Line(Behavior::new(at, prey)),
            Self::Simple => State::Simple(Behavior::new(at, prey)),
            Self::Interceptor => State::Interceptor(Behavior::new(at, prey)),
            Self::Tracker => State::Tracker(Behavior::new(at, prey)),
            Self::Charger => State::Charger(Behavior::new(at, prey)),
        }
    }

    /// What a sentence calls it, such as "line predator" or "tracker".
    pub fn noun(self) -> &'static str {
        self.info().noun
    }

    /// Its letter in level text.
    pub(crate) const fn glyph(self) -> char {
        self.info().glyph
    }

    /// Whether it keeps a path between ticks. The other kinds decide each step afresh.
    pub fn keeps_path(self) -> bool {
        self.info().keeps_path
    }

    /// Whether each move of the prey rebuilds its path.
    #[inline]
    pub fn aims_when_prey_moves(self) -> bool {
        self.info().aims_when_prey_moves
    }

    /// Whether its step can take a search of the whole board, which is slow on a large one.
    #[inline]
    pub fn uses_pathfinder(self) -> bool {
        self.info().uses_pathfinder
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.info().name)
    }
}

/// A predator in play.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Predator {
    id: u32,
    kind: Kind,
    at: Pos,
    state: State,
}

impl Predator {
    pub(super) fn new(id: usize, Spawn { kind, at }: Spawn, prey: Pos) -> Self {
        Self { id: id as u32, kind, at, state: kind.initial_state(at, prey) }
    }

    /// Its index among the predators at the start of the game. It never changes, and a predator
    /// that arrives later gets a higher one.
    pub fn id(&self) -> usize {
        self.id as usize
    }

    /// How it chases.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The tile that it stands on.
    pub fn at(&self) -> Pos {
        self.at
    }

    /// What is left of its path. Empty unless its kind [keeps one](Kind::keeps_path).
    #[inline]
    pub fn path(&self) -> Line {
        dispatch!(&self.state, behavior => behavior.intent(self.at).path)
    }

    /// Whether it moves by single steps or by a dash.
    #[inline]
    pub fn motion(&self) -> Motion {
        dispatch!(&self.state, behavior => behavior.intent(self.at).motion)
    }

    /// Lets it react to a move of the prey.
    #[inline(always)]
    pub(super) fn aim(&mut self, prey: &PreyMove) {
        dispatch!(&mut self.state, behavior => behavior.aim(self.at, prey));
    }

    /// Plays its part of a tick, and returns what it did. On the prey's tile it rests.
    #[inline(always)]
    pub(super) fn step(&mut self, world: &mut World) -> Happening {
        let (id, at) = (self.id(), self.at);
        let action = if at == world.prey {
            Action::Stay(Stop::OnPrey)
        } else {
            dispatch!(&mut self.state, behavior => behavior.step(at, world))
        };
        match action {
            Action::Step(to) => {
                self.at = to;
                Happening::Stepped { id, from: at, to }
            }
            Action::Dash { to, toward } => {
                self.at = to;
                Happening::Dashed { id, from: at, to, toward }
            }
            Action::Stay(why) => Happening::Stopped { id, at, why },
            Action::Lock { end } => Happening::Locked { id, at, end },
            Action::WindUp { left } => Happening::WoundUp { id, at, left },
        }
    }

    /// Steps to `to` on a bot's order, if that is a step that a predator can take.
    pub(super) fn forced_step(&mut self, terrain: &Terrain, prey: Pos, to: Pos) -> Happening {
        let (id, from) = (self.id(), self.at);
        let why = match from.chebyshev_distance(to) {
            _ if from == prey => Stop::OnPrey,
            0 => Stop::Told,
            1 if terrain.blocks(from, to) => Stop::Wall,
            1 => {
                dispatch!(&mut self.state, behavior => behavior.forced_step(to));
                self.at = to;
                return Happening::Stepped { id, from, to };
            }
            _ => Stop::TooFar,
        };
        Happening::Stopped { id, at: from, why }
    }

    /// Writes its part of the solver's key. The id is left out, since it has no effect on play.
    #[inline(always)]
    pub(super) fn write_key(&self, key: &mut KeyWriter) {
        let Self { id: _, kind, at, state } = self;
        key.begin_predator(*kind, *at);
        dispatch!(state, behavior => behavior.write_key(*at, key));
        key.end_predator();
    }

    /// The extra work that the solver charges for its turn on `grid`.
    pub(crate) fn turn_cost(&self, grid: &Grid) -> TurnCost {
        dispatch!(&self.state, behavior => behavior.turn_cost(grid))
    }
}
