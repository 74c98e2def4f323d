//! The trait that each kind of predator implements, and the types in its methods.

use crate::rules::Direction;
use crate::rules::pathfinding::Pathfinder;
use std::cell::OnceCell;

// A kind's file imports all that it needs from here.
pub(super) use crate::rules::key::KeyWriter;
pub(super) use crate::rules::{Grid, Line, Motion, Pos, Stop, Terrain};

/// All that is particular to one kind of predator. The implementing type is the state that such a
/// predator keeps besides its tile, which the methods are given as `at`.
///
/// Nothing here has a default, so a new kind does not compile until it has answered every question.
pub(super) trait Behavior {
    /// The state of a predator that has just been placed.
    fn new(at: Pos, prey: Pos) -> Self;

    /// Reacts to a move of the prey.
    fn aim(&mut self, at: Pos, prey: &PreyMove);

    /// Decides what to do on a tick. It is not called while the predator stands on the prey.
    fn step(&mut self, at: Pos, world: &mut World) -> Action;

    /// Updates the state when a bot moves the predator to `to`, in place of [`Behavior::step`].
    fn forced_step(&mut self, to: Pos);

    /// What the predator means to do. Its plan starts from this, and is completed by simulation.
    fn intent(&self, at: Pos) -> Intent;

    /// Writes the state into the key by which the solver tells positions apart.
    ///
    /// A field that is left out would make the solver merge positions that differ, and report a
    /// false par. So begin with `let Self { every, field } = self;`, with no `..`. A new field is
    /// then a compile error, and so is one that is named but not written.
    fn write_key(&self, at: Pos, key: &mut KeyWriter);

    /// The extra work that the solver charges to its budget for a turn of this predator on `grid`.
    fn turn_cost(&self, grid: &Grid) -> TurnCost;

    /// The facts about the kind that never change.
    const INFO: KindInfo;
}

/// The facts about a kind of predator that never change.
pub(super) struct KindInfo {
    /// Its name in files, flags and the bot protocol.
    pub name: &'static str,
    /// What a sentence calls it.
    pub noun: &'static str,
    /// Its letter in level text.
    pub glyph: char,
    /// Whether it keeps a path between ticks.
    pub keeps_path: bool,
    /// Whether each move of the prey rebuilds that path.
    pub aims_when_prey_moves: bool,
    /// Whether its step asks [`World::pathfinder`], which can mean a search of the whole board.
    pub uses_pathfinder: bool,
}

/// What a predator can see on a tick. Predators ignore each other, so the others are not in it.
pub(in crate::rules) struct World<'a> {
    pub terrain: &'a Terrain,
    pub prey: Pos,
    pub pathfinder: &'a mut Pathfinder,
}

/// What a predator does on a tick. Each variant becomes the like-named `Happening`.
#[derive(Clone, Copy)]
pub(super) enum Action {
    /// It steps to this neighbouring tile.
    Step(Pos),
    /// It cannot move, and will not until the prey moves or the terrain changes. The solver and the
    /// plans rely on that, and stop waiting once every predator stays. A predator that is only
    /// biding its time must return [`Action::WindUp`].
    Stay(Stop),
    /// It commits to a lane that runs as far as `end`.
    Lock { end: Pos },
    /// It stays on its tile and counts down, with `left` ticks to go.
    WindUp { left: u8 },
    /// It crosses all the tiles up to `to`, on the line through `toward`.
    Dash { to: Pos, toward: Pos },
}

/// What a predator means to do, as far as it has decided.
pub(super) struct Intent {
    /// The tiles that it means to cross. Empty if it decides each step afresh.
    pub path: Line,
    pub motion: Motion,
}

/// The work of a predator's turn in the solver, beyond the one unit that every predator costs.
pub(crate) struct TurnCost {
    /// Work that is done once for all predators. Only the largest on a board is charged.
    pub shared: usize,
    /// Work that is done for each predator.
    pub own: usize,
}

impl TurnCost {
    pub const NONE: Self = Self { shared: 0, own: 0 };
}

/// A move that the prey has just made, for predators to aim by.
pub(in crate::rules) struct PreyMove<'a> {
    /// The tile that the prey moved to.
    pub to: Pos,
    /// The direction of the move, as an offset of one tile.
    pub heading: Pos,
    terrain: &'a Terrain,
    /// Counted only if a predator asks, and then once for all of them.
    free_tiles_ahead: OnceCell<i32>,
}

impl<'a> PreyMove<'a> {
    pub fn new(terrain: &'a Terrain, to: Pos, direction: Direction) -> Self {
        Self { to, heading: direction.offset(), terrain, free_tiles_ahead: OnceCell::new() }
    }

    /// The tile that the prey would be on after `moves` more in the same direction.
    pub fn tile_ahead(&self, moves: i32) -> Pos {
        self.to + Pos::new(self.heading.x * moves, self.heading.y * moves)
    }

    /// How far the prey could run on in the same direction.
    pub fn free_tiles_ahead(&self) -> i32 {
        let is_free = |&moves: &i32| self.terrain.get(self.tile_ahead(moves)).is_walkable();
        *self.free_tiles_ahead.get_or_init(|| (1..).take_while(is_free).count() as i32)
    }
}
