//! The simple predator: the basic chase of game AI textbooks.
//!
//! On each tick it steps toward the prey on both axes. If a wall blocks that, it tries one axis and
//! then the other, so it slides along walls. It remembers nothing.

use super::behavior::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct SimplePredator;

impl Behavior for SimplePredator {
    fn new(_at: Pos, _prey: Pos) -> Self {
        Self
    }

    fn aim(&mut self, _at: Pos, _prey: &PreyMove) {}

    #[inline]
    fn step(&mut self, at: Pos, world: &mut World) -> Action {
        let mut steps = SimpleStep::all(world.terrain, at, world.prey);
        match steps.find(|step| step.rejection.is_none()) {
            Some(step) => Action::Step(step.to),
            None => Action::Stay(Stop::Wall),
        }
    }

    fn forced_step(&mut self, _to: Pos) {}

    fn intent(&self, at: Pos) -> Intent {
        Intent { path: Line::new(at, at), motion: Motion::Steps }
    }

    fn write_key(&self, _at: Pos, _key: &mut KeyWriter) {
        let Self = self;
    }

    fn turn_cost(&self, _grid: &Grid) -> TurnCost {
        TurnCost::NONE
    }

    const INFO: KindInfo = KindInfo {
        name: "simple",
        noun: "simple predator",
        glyph: 'S',
        keeps_path: false,
        aims_when_prey_moves: false,
        uses_pathfinder: false,
    };
}

/// One of the three steps that a simple predator tries. They are public so that the lab can show
/// the very decisions that the rules make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SimpleStep {
    /// The tile that the step leads to.
    pub to: Pos,
    /// Why the step cannot be taken, if it cannot.
    pub rejection: Option<Rejection>,
}

/// Why a [`SimpleStep`] cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    /// The predator is already level with the prey on that axis.
    NoStep,
    /// A wall stands on the tile, or on both sides of the diagonal.
    Blocked,
}

impl SimpleStep {
    /// The steps from `at`, which must be on the board, in the order they are tried: toward `prey`
    /// on both axes, on `x` only, and on `y` only.
    #[inline]
    pub fn all(terrain: &Terrain, at: Pos, prey: Pos) -> impl Iterator<Item = Self> {
        let (x, y) = ((prey.x - at.x).signum(), (prey.y - at.y).signum());
        [Pos::new(x, y), Pos::new(x, 0), Pos::new(0, y)].into_iter().map(move |step| {
            let to = at + step;
            let rejection = if to == at {
                Some(Rejection::NoStep)
            } else {
                terrain.blocks(at, to).then_some(Rejection::Blocked)
            };
            Self { to, rejection }
        })
    }
}
