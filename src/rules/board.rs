//! The pieces on the ground, and the parts that a game and a free chase are both built from.

use super::activity::Activity;
use super::course::Course;
use super::routes::Routes;
use super::{Direction, Fate, Grid, Happening, Pos, Predator, Refusal, Spawn, Terrain, Tile};
use smallvec::SmallVec;
use std::sync::Arc;

/// The ground, the prey and the predators at one moment.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(super) prey: Pos,
    pub(super) predators: Vec<Predator>,
    pub(super) terrain: Terrain,
}

impl Board {
    pub(super) fn new(grid: Arc<Grid>, prey: Pos, spawns: &[Spawn]) -> Self {
        let predators =
            spawns.iter().enumerate().map(|(id, &spawn)| Predator::new(id, spawn, prey)).collect();
        Self { prey, predators, terrain: Terrain::new(grid) }
    }

    /// The ground.
    #[inline]
    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// Where the prey stands.
    #[inline]
    pub fn prey(&self) -> Pos {
        self.prey
    }

    /// The predators that are left, in the order they had at the start.
    #[inline]
    pub fn predators(&self) -> &[Predator] {
        &self.predators
    }

    /// Whether a predator stands on the prey.
    #[inline]
    pub fn is_caught(&self) -> bool {
        self.capture().is_some()
    }

    #[inline]
    pub(super) fn capture(&self) -> Option<Happening> {
        let captor = self.predators.iter().find(|predator| predator.at() == self.prey)?;
        Some(Happening::Caught { id: captor.id(), at: self.prey })
    }

    /// Moves the prey one tile, and a crate before it, and lets every predator aim again.
    #[inline]
    pub(super) fn move_prey(
        &mut self,
        direction: Direction,
        note: &mut impl FnMut(Happening),
    ) -> Result<(), Refusal> {
        let (from, to) = (self.prey, self.prey + direction.offset());
        let push = match self.terrain.get(to) {
            Tile::Wall => return Err(Refusal::Wall),
            Tile::Pit => return Err(Refusal::Pit),
            Tile::SunGate | Tile::MoonGate => return Err(Refusal::Gate),
            Tile::Crate => Some(self.push_crate(to, to + direction.offset())?),
            Tile::Floor | Tile::Berry | Tile::Exit | Tile::SunPlate | Tile::MoonPlate => None,
        };
        self.prey = to;
        note(Happening::PreyMoved { from, to });
        if let Some(push) = push {
            note(push);
        }
        self.set_gates(note);
        let course = Course::new(&self.terrain, to, direction);
        self.predators.iter_mut().for_each(|predator| predator.aim(&course));
        Ok(())
    }

    fn push_crate(&mut self, from: Pos, to: Pos) -> Result<Happening, Refusal> {
        let tile = self.terrain.get(to);
        let has_room = matches!(tile, Tile::Floor | Tile::Pit) || tile.plate_of().is_some();
        if !has_room || self.predators.iter().any(|predator| predator.at() == to) {
            return Err(Refusal::Crate);
        }
        self.terrain.move_crate(from, to);
        Ok(Happening::CratePushed { from, to, sank: tile == Tile::Pit })
    }

    /// Opens and shuts the gates for where everything stands, and tells whether any changed.
    #[inline]
    pub(super) fn set_gates(&mut self, note: &mut impl FnMut(Happening)) -> bool {
        let creatures = self.predators.iter().map(Predator::at).chain([self.prey]);
        self.terrain.has_moving_parts() && self.terrain.set_gates(creatures, note)
    }

    /// Steps every predator. They ignore each other, so one after the
    /// other is the same as all at once.
    #[inline]
    pub(super) fn step_predators(
        &mut self,
        routes: &mut Routes,
        note: &mut impl FnMut(Happening),
    ) -> Activity {
        let mut activity = Activity::default();
        for predator in &mut self.predators {
            predator.step(&self.terrain, self.prey, routes, &mut |happening| {
                activity.note(happening);
                note(happening);
            });
        }
        activity.finish();
        activity
    }

    /// Sends the predators to `steps`, in order, in place of their own choices.
    pub(super) fn lead_predators(&mut self, steps: &[Pos]) -> Vec<Happening> {
        let Self { prey, predators, terrain } = self;
        let obey = |(index, it): (usize, &mut Predator)| {
            it.obey(terrain, *prey, steps.get(index).copied())
        };
        predators.iter_mut().enumerate().map(obey).collect()
    }

    /// Removes the predators that stand on an open pit, which they fill, in the way of a dash, or
    /// on each other.
    #[inline]
    pub(super) fn remove_losses(&mut self, activity: &Activity, note: &mut impl FnMut(Happening)) {
        let shared = self.shared_tiles(activity);
        let mut filled = Vec::new();
        self.predators.retain(|predator| {
            let at = predator.at();
            let fate = match self.terrain.get(at) {
                Tile::Pit => Fate::Pit,
                _ if activity.flattens(predator) => Fate::Flattened,
                _ if shared.binary_search(&at).is_ok() => Fate::Crash,
                _ => return true,
            };
            filled.extend((fate == Fate::Pit).then_some(at));
            note(Happening::Lost { id: predator.id(), kind: predator.kind(), at, fate });
            false
        });
        filled.into_iter().for_each(|pit| self.terrain.clear(pit));
    }

    /// The tiles that hold more than one predator that is not flattened, in reading order.
    #[inline]
    fn shared_tiles(&self, activity: &Activity) -> Vec<Pos> {
        if self.predators.len() < 2 {
            return Vec::new();
        }
        let mut taken: SmallVec<[Pos; 8]> = self.predators.iter().map(Predator::at).collect();
        if activity.has_dash() {
            let standing = self.predators.iter().filter(|it| !activity.flattens(it));
            taken = standing.map(Predator::at).collect();
        }
        taken.sort_unstable();
        taken.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect()
    }
}

/// Written out because a derived `clone_from` would not reuse the buffers, as the solver needs.
impl Clone for Board {
    fn clone(&self) -> Self {
        Self { prey: self.prey, predators: self.predators.clone(), terrain: self.terrain.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.prey = source.prey;
        self.predators.clone_from(&source.predators);
        self.terrain.clone_from(&source.terrain);
    }
}
