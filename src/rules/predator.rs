//! The five ways to chase.

use super::course::Course;
use super::routes::Routes;
use super::slide::slide;
use super::{Happening, Kind, Line, Pos, Spawn, Stop, Terrain};

/// A predator in play.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Predator {
    id: u32,
    kind: Kind,
    pub(super) at: Pos,
    pub(super) path: Line,
    /// A charger's ticks until it dashes, or 0 with no line locked.
    pub(super) wind_up: u8,
}

impl Predator {
    pub(super) fn new(id: usize, Spawn { kind, at }: Spawn, prey: Pos) -> Self {
        let target = match kind {
            Kind::Line | Kind::Interceptor => prey,
            Kind::Simple | Kind::Tracker | Kind::Charger => at,
        };
        Self { id: id as u32, kind, at, path: Line::new(at, target), wind_up: 0 }
    }

    /// Its place among the predators at the start, counted from 0. It never changes, and a
    /// predator that arrives later gets a higher one.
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
            Kind::Simple | Kind::Tracker | Kind::Charger => return,
        };
        self.path = Line::new(self.at, target);
    }

    /// Takes one step if it can, and tells what came of it. On the prey it rests.
    #[inline]
    pub(super) fn step(
        &mut self,
        terrain: &Terrain,
        prey: Pos,
        routes: &mut Routes,
        note: &mut impl FnMut(Happening),
    ) {
        let (id, from) = (self.id(), self.at);
        let next = match self.kind {
            _ if from == prey => Err(Stop::OnPrey),
            Kind::Line | Kind::Interceptor => self.follow_path(terrain, prey),
            Kind::Simple => slide(terrain, from, prey).ok_or(Stop::Wall),
            Kind::Tracker => routes.first_step(terrain, from, prey).ok_or(Stop::NoRoute),
            Kind::Charger => return self.charge(terrain, prey, note),
        };
        self.at = next.unwrap_or(from);
        note(match next {
            Ok(to) => Happening::Stepped { id, from, to },
            Err(why) => Happening::Stopped { id, at: from, why },
        });
    }

    /// Steps to `to` in place of choosing, if a predator can. Without a `to` it stays.
    pub(super) fn obey(&mut self, terrain: &Terrain, prey: Pos, to: Option<Pos>) -> Happening {
        let (id, from, to) = (self.id(), self.at, to.unwrap_or(self.at));
        let why = match from.reach(to) {
            _ if from == prey => Stop::OnPrey,
            0 => Stop::Told,
            1 if terrain.blocks(from, to) => Stop::Wall,
            1 => {
                // A path that it has left is of no more use, and nor is a locked line.
                if self.kind == Kind::Charger || self.path.next() != Some(to) {
                    (self.path, self.wind_up) = (Line::new(to, to), 0);
                }
                self.at = to;
                return Happening::Stepped { id, from, to };
            }
            _ => Stop::TooFar,
        };
        Happening::Stopped { id, at: from, why }
    }

    #[inline]
    fn follow_path(&mut self, terrain: &Terrain, prey: Pos) -> Result<Pos, Stop> {
        // Only an interceptor gets here with no path left: a line predator's ends on the prey.
        if self.path.len() == 0 {
            self.path = Line::new(self.at, prey);
        }
        self.path.advance(|pos| terrain.is_solid(pos)).ok_or(Stop::Wall)
    }
}
