//! The interceptor: a line predator that leads its target.
//!
//! It assumes that the prey will keep running in the direction of its last move, and walks the line
//! to the first tile where it can meet it. If the prey is not there, it heads for the prey itself.

use super::behavior::*;
use super::line::LinePredator;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Interceptor {
    /// Does the walking. Only the target differs.
    walker: LinePredator,
}

impl Behavior for Interceptor {
    fn new(at: Pos, prey: Pos) -> Self {
        Self { walker: LinePredator::new(at, prey) }
    }

    #[inline]
    fn aim(&mut self, at: Pos, prey: &PreyMove) {
        self.walker = LinePredator::new(at, meeting_point(at, prey));
    }

    #[inline(always)]
    fn step(&mut self, at: Pos, world: &mut World) -> Action {
        self.walker.step(at, world)
    }

    fn forced_step(&mut self, to: Pos) {
        self.walker.forced_step(to);
    }

    fn intent(&self, at: Pos) -> Intent {
        self.walker.intent(at)
    }

    #[inline(always)]
    fn write_key(&self, at: Pos, key: &mut KeyWriter) {
        let Self { walker } = self;
        walker.write_key(at, key);
    }

    /// The free tiles ahead of the prey are counted once for all interceptors.
    fn turn_cost(&self, grid: &Grid) -> TurnCost {
        TurnCost { shared: grid.longer_side() / 8, own: 0 }
    }

    const INFO: KindInfo = KindInfo {
        name: "interceptor",
        noun: "interceptor",
        glyph: 'I',
        keeps_path: true,
        aims_when_prey_moves: true,
        uses_pathfinder: false,
    };
}

/// The first tile, `t` tiles ahead of the prey, that an interceptor at `at` can reach in `t + 1`
/// steps. If there is none, it is the last free tile ahead of the prey.
fn meeting_point(at: Pos, prey: &PreyMove) -> Pos {
    // The interceptor's place, measured along the prey's heading and at a right angle to it.
    let (heading, gap) = (prey.heading, at - prey.to);
    let ahead = gap.x * heading.x + gap.y * heading.y;
    let aside = (gap.x * heading.y - gap.y * heading.x).abs();
    // It needs max(|ahead - t|, aside) steps, so the least `t` can be solved for with no loop. From
    // two or more tiles behind it never gains, and from in front it meets the prey halfway.
    let soonest = if ahead < -1 { i32::MAX } else { (ahead / 2).max(aside - 1).max(0) };
    prey.tile_ahead(soonest.min(prey.free_tiles_ahead()))
}
