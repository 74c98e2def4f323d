//! The four ways to chase.

use super::course::Course;
use super::routes::Routes;
use super::{Grid, Line, Pos, Spawn, Terrain};
use std::fmt;

/// How a predator chases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// Follows the [`Line`] to the prey, rebuilt only when the prey moves. A wall stops it.
    Line,
    /// Steps toward the prey on each axis that differs, and slides along walls.
    Simple,
    /// Follows the [`Line`] to where the prey is heading.
    Interceptor,
    /// Takes a shortest route around walls and pits.
    Tracker,
}

impl Kind {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Line, Self::Simple, Self::Interceptor, Self::Tracker];

    /// Whether it keeps a path between ticks. The others decide afresh on every tick.
    pub fn keeps_path(self) -> bool {
        matches!(self, Self::Line | Self::Interceptor)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Line => "line",
            Self::Simple => "simple",
            Self::Interceptor => "interceptor",
            Self::Tracker => "tracker",
        })
    }
}

/// A predator in play.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Predator {
    id: u32,
    kind: Kind,
    at: Pos,
    path: Line,
}

impl Predator {
    pub(super) fn new(id: usize, Spawn { kind, at }: Spawn, prey: Pos) -> Self {
        let path = Line::new(at, if kind.keeps_path() { prey } else { at });
        Self { id: id as u32, kind, at, path }
    }

    /// Its place among the predators at the start, counted from 0. It never changes.
    pub fn id(&self) -> usize {
        self.id as usize
    }

    /// How it chases.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Where it stands.
    pub fn at(&self) -> Pos {
        self.at
    }

    /// What is left of its path. Empty unless its kind [keeps one](Kind::keeps_path).
    pub fn path(&self) -> &Line {
        &self.path
    }

    /// Rebuilds the path, now that the prey has moved.
    #[inline]
    pub(super) fn aim(&mut self, course: &Course) {
        let target = match self.kind {
            Kind::Line => course.prey,
            Kind::Interceptor => course.meeting_point(self.at),
            Kind::Simple | Kind::Tracker => return,
        };
        self.path = Line::new(self.at, target);
    }

    /// Takes one step if it can, and tells whether it did. On the prey it rests.
    #[inline]
    pub(super) fn step(&mut self, terrain: &Terrain, prey: Pos, routes: &mut Routes) -> bool {
        if self.at == prey {
            return false;
        }
        let next = match self.kind {
            Kind::Line | Kind::Interceptor => self.follow_path(terrain.grid(), prey),
            Kind::Simple => slide(terrain.grid(), self.at, prey),
            Kind::Tracker => routes.first_step(terrain, self.at, prey),
        };
        self.at = next.unwrap_or(self.at);
        next.is_some()
    }

    #[inline]
    fn follow_path(&mut self, grid: &Grid, prey: Pos) -> Option<Pos> {
        // Only an interceptor gets here with no path left: a line predator's ends on the prey.
        if self.path.len() == 0 {
            self.path = Line::new(self.at, prey);
        }
        let mut rest = self.path.clone();
        let next = rest.next().filter(|&next| !grid.blocks(self.at, next))?;
        self.path = rest;
        Some(next)
    }
}

/// The simple predator's step: on both axes, or else sideways, or else up or down.
fn slide(grid: &Grid, at: Pos, prey: Pos) -> Option<Pos> {
    let (x, y) = ((prey.x - at.x).signum(), (prey.y - at.y).signum());
    [Pos::new(x, y), Pos::new(x, 0), Pos::new(0, y)]
        .map(|step| at + step)
        .into_iter()
        .find(|&next| next != at && !grid.blocks(at, next))
}
