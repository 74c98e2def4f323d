//! The line predator, which the game is built around.
//!
//! It walks Bresenham's [`Line`] to the prey. It rebuilds that path whenever the prey moves, and
//! takes one step along it on each tick. The steps that are left are its yellow dots.

use super::behavior::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct LinePredator {
    /// The steps that it has yet to take.
    path: Line,
}

impl Behavior for LinePredator {
    fn new(at: Pos, prey: Pos) -> Self {
        Self { path: Line::new(at, prey) }
    }

    /// When the prey moves, rebuild the path.
    #[inline]
    fn aim(&mut self, at: Pos, prey: &PreyMove) {
        self.path = Line::new(at, prey.to);
    }

    /// On each tick, take one step along the path, unless a wall blocks it.
    #[inline(always)]
    fn step(&mut self, at: Pos, world: &mut World) -> Action {
        // The path runs out short of the prey only if it led elsewhere, or a bot has steered.
        if self.path.len() == 0 {
            self.path = Line::new(at, world.prey);
        }
        match self.path.advance(|tile| world.terrain.is_solid(tile)) {
            Some(tile) => Action::Step(tile),
            None => Action::Stay(Stop::Wall),
        }
    }

    /// If a bot steers it off its path, the path is dropped.
    fn forced_step(&mut self, to: Pos) {
        if self.path.next() != Some(to) {
            self.path = Line::new(to, to);
        }
    }

    fn intent(&self, _at: Pos) -> Intent {
        Intent { path: self.path.clone(), motion: Motion::Steps }
    }

    #[inline(always)]
    fn write_key(&self, _at: Pos, key: &mut KeyWriter) {
        let Self { path } = self;
        key.until_prey_moves(path);
    }

    fn turn_cost(&self, _grid: &Grid) -> TurnCost {
        TurnCost::NONE
    }

    const INFO: KindInfo = KindInfo {
        name: "line",
        noun: "line predator",
        glyph: 'L',
        keeps_path: true,
        aims_when_prey_moves: true,
        uses_pathfinder: false,
    };
}
