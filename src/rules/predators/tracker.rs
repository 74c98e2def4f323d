//! The tracker: a predator that finds its way.
//!
//! On each tick it takes the first step of a shortest path to the prey, round walls and pits. If
//! there is no path, it waits. It remembers nothing. The search is in `rules::pathfinding`, since
//! all trackers on a board share it.

use super::behavior::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Tracker;

impl Behavior for Tracker {
    fn new(_at: Pos, _prey: Pos) -> Self {
        Self
    }

    fn aim(&mut self, _at: Pos, _prey: &PreyMove) {}

    #[inline]
    fn step(&mut self, at: Pos, world: &mut World) -> Action {
        match world.pathfinder.first_step(world.terrain, at, world.prey) {
            Some(tile) => Action::Step(tile),
            None => Action::Stay(Stop::NoRoute),
        }
    }

    fn forced_step(&mut self, _to: Pos) {}

    fn intent(&self, at: Pos) -> Intent {
        Intent { path: Line::new(at, at), motion: Motion::Steps }
    }

    fn write_key(&self, _at: Pos, _key: &mut KeyWriter) {
        let Self = self;
    }

    /// One search of the board serves all trackers.
    fn turn_cost(&self, grid: &Grid) -> TurnCost {
        TurnCost { shared: grid.area() / 16, own: 0 }
    }

    const INFO: KindInfo = KindInfo {
        name: "tracker",
        noun: "tracker",
        glyph: 'T',
        keeps_path: false,
        aims_when_prey_moves: false,
        uses_pathfinder: true,
    };
}
