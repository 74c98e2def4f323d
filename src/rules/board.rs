//! The state of the board, and the steps from which both a game and a free chase are built.

use super::key::KeyWriter;
use super::pathfinding::Pathfinder;
use super::predators::{PreyMove, World};
use super::tick_summary::TickSummary;
use super::{Direction, Fate, Grid, Happening, Pos, Predator, Refusal, Spawn, Terrain, Tile};
use std::sync::Arc;

/// With more predators than this, crashes are found by sorting.
const MAX_COMPARED_IN_PAIRS: usize = 8;

/// The terrain, the prey and the predators at one moment.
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

    /// The tiles as they are now.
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

    /// The capture by the first predator that stands on the prey, if any does.
    #[inline]
    pub(super) fn capture(&self) -> Option<Happening> {
        let captor = self.predators.iter().find(|predator| predator.at() == self.prey)?;
        Some(Happening::Caught { id: captor.id(), at: self.prey })
    }

    /// Moves the prey one tile, pushing a crate if one is there, and lets every predator aim again.
    /// Each happening is passed to `emit`.
    #[inline]
    pub(super) fn move_prey(
        &mut self,
        direction: Direction,
        emit: &mut impl FnMut(Happening),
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
        emit(Happening::PreyMoved { from, to });
        if let Some(push) = push {
            emit(push);
        }
        self.update_gates(emit);
        let prey_move = PreyMove::new(&self.terrain, to, direction);
        self.predators.iter_mut().for_each(|predator| predator.aim(&prey_move));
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

    /// Opens and shuts the gates according to what stands on the plates. Returns whether any
    /// changed.
    #[inline]
    pub(super) fn update_gates(&mut self, emit: &mut impl FnMut(Happening)) -> bool {
        let creatures = self.predators.iter().map(Predator::at).chain([self.prey]);
        self.terrain.has_gates_to_update() && self.terrain.update_gates(creatures, emit)
    }

    /// Lets every predator act, and emits one happening for each. Predators ignore each other, so
    /// moving them one after the other is the same as moving them all at once.
    #[inline]
    pub(super) fn step_predators(
        &mut self,
        pathfinder: &mut Pathfinder,
        emit: &mut impl FnMut(Happening),
    ) -> TickSummary {
        let mut summary = TickSummary::default();
        let mut world = World { terrain: &self.terrain, prey: self.prey, pathfinder };
        for predator in &mut self.predators {
            let happening = predator.step(&mut world);
            summary.record(happening);
            emit(happening);
        }
        summary.finish();
        summary
    }

    /// Moves each predator to its tile in `steps`, in place of its own choice. A predator with no
    /// entry stays.
    pub(super) fn force_predator_steps(&mut self, steps: &[Pos]) -> Vec<Happening> {
        let Self { prey, predators, terrain } = self;
        let force = |(index, predator): (usize, &mut Predator)| {
            let to = steps.get(index).copied().unwrap_or(predator.at());
            predator.forced_step(terrain, *prey, to)
        };
        predators.iter_mut().enumerate().map(force).collect()
    }

    /// Writes the board's part of the solver's key.
    #[inline(always)]
    pub(super) fn write_key(&self, key: &mut KeyWriter) {
        let Self { prey, predators, terrain } = self;
        key.tile(*prey);
        for predator in predators {
            predator.write_key(key);
        }
        terrain.write_key(key);
    }

    /// Removes the predators that this tick destroyed: those that fell into a pit, which they fill,
    /// those that were flattened by a dash, and those that crashed into each other.
    #[inline]
    pub(super) fn remove_losses(
        &mut self,
        summary: &TickSummary,
        emit: &mut impl FnMut(Happening),
    ) {
        let crash_sites = self.crash_sites(summary);
        let mut filled = Vec::new();
        self.predators.retain(|predator| {
            let at = predator.at();
            let fate = match self.terrain.get(at) {
                Tile::Pit => Fate::Pit,
                _ if summary.is_flattened(predator) => Fate::Flattened,
                _ if crash_sites.binary_search(&at).is_ok() => Fate::Crash,
                _ => return true,
            };
            filled.extend((fate == Fate::Pit).then_some(at));
            emit(Happening::Lost { id: predator.id(), kind: predator.kind(), at, fate });
            false
        });
        filled.into_iter().for_each(|pit| self.terrain.clear(pit));
    }

    /// The tiles that hold more than one predator, in reading order. Flattened ones do not count.
    #[inline]
    fn crash_sites(&self, summary: &TickSummary) -> Vec<Pos> {
        // Puzzles have few predators, and they seldom crash. Comparing all pairs rules it out quickly.
        let predators = &self.predators;
        let has_a_tile_to_itself =
            |index: usize| predators[..index].iter().all(|it| it.at() != predators[index].at());
        if predators.len() <= MAX_COMPARED_IN_PAIRS
            && (1..predators.len()).all(has_a_tile_to_itself)
        {
            return Vec::new();
        }
        let mut occupied: Vec<Pos> = predators.iter().map(Predator::at).collect();
        if summary.has_dash() {
            let standing = predators.iter().filter(|it| !summary.is_flattened(it));
            occupied = standing.map(Predator::at).collect();
        }
        occupied.sort_unstable();
        occupied.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect()
    }
}

/// Implemented by hand, because a derived `clone_from` would allocate new buffers. The solver
/// copies millions of boards, and relies on reusing them.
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
