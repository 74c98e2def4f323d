//! The charger: a predator with a telegraphed dash.
//!
//! When it has line of sight to the prey, it locks a *lane*: the line through the prey, as far as
//! the next wall. It winds up for a few ticks without aiming again, and then crosses the lane in
//! one tick. A dash flattens the other predators in its way.

use super::Predator;
use super::behavior::*;
use crate::rules::Tile;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Charger {
    /// `None` while it is looking for the prey.
    lock: Option<Lock>,
}

/// A dash that the charger is committed to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Lock {
    /// Where the prey stood when the lane was locked.
    target: Pos,
    /// The number of tiles in the lane.
    length: u32,
    /// The ticks until the dash, counting the tick of the dash.
    countdown: u8,
}

impl Lock {
    fn lane(self, from: Pos) -> Line {
        Line::new(from, self.target).with_length(self.length)
    }
}

impl Behavior for Charger {
    fn new(_at: Pos, _prey: Pos) -> Self {
        Self { lock: None }
    }

    /// It ignores the prey's moves, so stepping aside is the way to escape it.
    fn aim(&mut self, _at: Pos, _prey: &PreyMove) {}

    // Inlining this would slow down the loop over the other kinds.
    #[inline(never)]
    fn step(&mut self, at: Pos, world: &mut World) -> Action {
        let Some(lock) = &mut self.lock else {
            return self.try_to_lock(at, world).unwrap_or(Action::Stay(Stop::NoSight));
        };
        lock.countdown -= 1;
        if lock.countdown > 0 {
            return Action::WindUp { left: lock.countdown };
        }
        let (to, toward) = (end_of_dash(at, lock.lane(at), world), lock.target);
        self.lock = None;
        if to != at {
            return Action::Dash { to, toward };
        }
        // A crate or a gate has blocked the lane's first tile since the lock.
        self.try_to_lock(at, world).unwrap_or(Action::WindUp { left: 0 })
    }

    fn forced_step(&mut self, _to: Pos) {
        self.lock = None;
    }

    fn intent(&self, at: Pos) -> Intent {
        Intent {
            path: self.lock.map_or(Line::new(at, at), |lock| lock.lane(at)),
            motion: Motion::Dash { countdown: self.lock.map(|lock| lock.countdown) },
        }
    }

    /// A lock outlasts the prey's moves. It is keyed by the tiles of its lane, so that two targets
    /// on one lane make one position.
    #[inline(always)]
    fn write_key(&self, at: Pos, key: &mut KeyWriter) {
        let Self { lock } = self;
        key.lasting(&lock.map(|Lock { target, length, countdown }| {
            (Line::new(at, target).with_length(length), countdown)
        }));
    }

    /// Each charger walks a line of its own, to look or to dash, on about one tick in four.
    fn turn_cost(&self, grid: &Grid) -> TurnCost {
        TurnCost { shared: 0, own: grid.longer_side() / 4 }
    }

    const INFO: KindInfo = KindInfo {
        name: "charger",
        noun: "charger",
        glyph: 'C',
        keeps_path: true,
        aims_when_prey_moves: false,
        uses_pathfinder: false,
    };
}

impl Charger {
    /// Locks a lane, unless a wall hides the prey.
    fn try_to_lock(&mut self, at: Pos, world: &World) -> Option<Action> {
        let (lane, target) = (lane_through(at, world.prey, world.terrain), world.prey);
        let length = lane.len() as u32;
        (length >= at.chebyshev_distance(target)).then(|| {
            self.lock = Some(Lock { target, length, countdown: Predator::WIND_UP });
            Action::Lock { end: lane.end() }
        })
    }
}

/// The line from `from` toward `prey`, up to the first wall, which may come before the prey.
fn lane_through(from: Pos, prey: Pos, terrain: &Terrain) -> Line {
    Line::new(from, prey).up_to_wall(|tile| terrain.is_solid(tile))
}

/// A dash ends on the prey, in a pit, before something solid, or at the end of the lane.
fn end_of_dash(mut at: Pos, mut lane: Line, world: &World) -> Pos {
    while at != world.prey
        && world.terrain.get(at) != Tile::Pit
        && let Some(next) = lane.advance(|tile| world.terrain.is_solid(tile))
    {
        at = next;
    }
    at
}

/// What the view, the lab and the bots ask about a dash.
impl Predator {
    /// A charger dashes this many ticks after the one on which it locked its lane.
    pub const WIND_UP: u8 = 3;

    /// The ticks until it dashes, counting the tick of the dash. `None` while no lane is locked.
    #[inline]
    pub fn wind_up(&self) -> Option<u8> {
        self.motion().countdown()
    }

    /// Where the prey stood when the lane was locked. `None` while no lane is locked.
    pub fn locked_on(&self) -> Option<Pos> {
        self.wind_up().map(|_| self.at() + self.path().span())
    }

    /// A charger's lane: the one that it has locked, or else the one that it looks along for `prey`.
    pub fn lane(&self, terrain: &Terrain, prey: Pos) -> Line {
        match self.wind_up() {
            None if self.at() != prey => lane_through(self.at(), prey, terrain),
            _ => self.path(),
        }
    }
}
