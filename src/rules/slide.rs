//! The simple predator: it tries three steps, and takes the first that it can.

use super::sight::is_blocked;
use super::{Pos, Terrain};

/// One of the steps that a simple predator tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SimpleStep {
    /// Where it leads.
    pub to: Pos,
    /// Why it cannot be taken, if it cannot.
    pub objection: Option<Objection>,
}

/// What speaks against a [`SimpleStep`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    /// There is no gap to close that way.
    NoStep,
    /// A wall stands on the tile, or on both sides of the diagonal.
    Blocked,
}

impl SimpleStep {
    /// The steps from `at`, which is on the board, in the order they are tried: toward `prey` on
    /// both axes, on `x` only, and on `y` only.
    #[inline]
    pub fn all(terrain: &Terrain, at: Pos, prey: Pos) -> impl Iterator<Item = Self> {
        let (x, y) = ((prey.x - at.x).signum(), (prey.y - at.y).signum());
        [Pos::new(x, y), Pos::new(x, 0), Pos::new(0, y)].into_iter().map(move |step| {
            let to = at + step;
            let objection = if to == at {
                Some(Objection::NoStep)
            } else {
                is_blocked(at, to, |pos| terrain.is_solid(pos)).then_some(Objection::Blocked)
            };
            Self { to, objection }
        })
    }
}

/// The simple predator's step.
#[inline]
pub(super) fn slide(terrain: &Terrain, at: Pos, prey: Pos) -> Option<Pos> {
    SimpleStep::all(terrain, at, prey).find(|it| it.objection.is_none()).map(|it| it.to)
}
