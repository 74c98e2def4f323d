//! A simulated player that sees only what the screen shows, and taps its keys through a [`Hand`].

use super::hand::{Hand, Limits};
use super::player::{Observation, Player};
use super::threats::Threats;
use std::collections::BTreeMap;
use std::time::Duration;
use yellowline::arcade::ArenaState;
use yellowline::random::Random;
use yellowline::rules::{Direction, DistanceMap, Pos, Terrain, Tile};

/// How many steps ahead it plans.
const DEPTH: u32 = 4;
/// The cost of each step between it and its goal, on the same scale as the cost of threats.
const COST_PER_STEP_TO_GOAL: i32 = 12;
/// If standing still earns points but ends in capture, it leaves this many ticks before that.
const ESCAPE_TICKS: u32 = 3;
/// With more ticks than this to spare, it fetches berries before it sets a trap.
const SPARE_TICKS: u32 = 6;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// Keeps away from predators, and takes berries and exits.
    Evades,
    /// Does that too, but goes to trap spots, and stands still while the forecast shows kills.
    Traps,
    /// Sets traps, with the hurry key down.
    Hurries,
}

pub struct Bot {
    style: Style,
    limits: Limits,
    hand: Hand,
    next_look: Duration,
    /// The trap spot that it is heading for.
    spot: Option<Pos>,
}

impl Bot {
    pub fn new(style: Style, limits: Limits, random: &mut Random) -> Self {
        let hand = Hand::new(limits, Random::new(random.below(1 << 30) as u64, 0));
        Self { style, limits, hand, next_look: Duration::ZERO, spot: None }
    }

    fn decide(&mut self, observation: &Observation) -> Option<Direction> {
        let arena = observation.run.arena();
        let (seen, terrain) = (arena.game().board().prey(), arena.game().board().terrain());
        let me = self
            .hand
            .intended()
            .fold(seen, |at, direction| step(terrain, at, direction).unwrap_or(at));
        if self.style != Style::Evades && self.should_stand(arena, seen, me) {
            return None;
        }
        self.steer(observation, me, self.spot.or_else(|| exit_or_berry(arena, me)))
    }

    /// Whether to stand still. If not, it may have chosen a trap spot to head for. `seen` is the
    /// prey's tile on screen, and `me` is where the taps already on their way will take it.
    fn should_stand(&mut self, arena: &ArenaState, seen: Pos, me: Pos) -> bool {
        if me != seen && self.spot == Some(me) {
            return true;
        }
        let stand = arena.forecast_standing_still();
        let has_time = stand.capture.is_none_or(|ticks| ticks > SPARE_TICKS);
        let is_early = arena.game().board().predators().is_empty() && has_time;
        if is_early && exit_or_berry(arena, me).is_some_and(|goal| distance(goal, me) <= 5) {
            self.spot = None;
            return false;
        }
        if me == seen && stand.is_trap() {
            self.spot = None;
            return true;
        }
        let spots = arena.trap_spots();
        let kept = spots.iter().find(|spot| Some(spot.at) == self.spot);
        let nearest = spots.iter().min_by_key(|spot| distance(spot.at, me));
        self.spot = kept.or(nearest).map(|spot| spot.at);
        let pays_for_now =
            !stand.kills.is_empty() && stand.capture.is_some_and(|it| it > ESCAPE_TICKS);
        self.spot == Some(me) || (self.spot.is_none() && me == seen && pays_for_now)
    }

    /// The first step of the cheapest route of [`DEPTH`] steps, or `None` if that is to wait.
    fn steer(&self, observation: &Observation, me: Pos, goal: Option<Pos>) -> Option<Direction> {
        let arena = observation.run.arena();
        let terrain = arena.game().board().terrain();
        let threats = Threats::read(arena, me, self.limits.attention);
        let grid = terrain.grid();
        let walk = goal.map(|goal| {
            let mut ground = (**grid).clone();
            terrain.cleared().for_each(|at| ground.set(at, Tile::Floor));
            DistanceMap::new(&ground.into(), [goal], Tile::is_walkable)
        });
        let edge_cost = |at: Pos| {
            let room = at.x.min(grid.width() - 1 - at.x).min(at.y).min(grid.height() - 1 - at.y);
            4 * (3 - room).max(0)
        };
        let goal_cost = |at| {
            walk.as_ref().and_then(|walk| walk.to(at)).unwrap_or(0) as i32 * COST_PER_STEP_TO_GOAL
        };
        let mut routes = BTreeMap::from([(me, Route { cost: 0, first: None })]);
        for depth in 0..DEPTH {
            let ahead = self.limits.reaction + self.limits.tap_interval * depth;
            let ticks = (observation.now + ahead - observation.last_tick)
                .div_duration_f32(observation.run.tick());
            for (from, route) in std::mem::take(&mut routes) {
                for direction in [None].into_iter().chain(Direction::ALL.map(Some)) {
                    let Some(to) =
                        direction.map_or(Some(from), |direction| step(terrain, from, direction))
                    else {
                        continue;
                    };
                    let cost = threats.cost(to, ticks as u32) + edge_cost(to) + goal_cost(to);
                    let cost = route.cost + cost + i32::from(direction.is_some());
                    let longer =
                        Route { cost, first: if depth == 0 { direction } else { route.first } };
                    routes.entry(to).and_modify(|it| *it = longer.min(*it)).or_insert(longer);
                }
            }
        }
        routes.into_values().min()?.first
    }
}

impl Player for Bot {
    fn tap(&mut self, observation: &Observation) -> Option<Direction> {
        if observation.now >= self.next_look {
            self.next_look = observation.now + self.limits.tap_interval;
            if let Some(direction) = self.decide(observation) {
                self.hand.intend(direction, observation.now);
            }
        }
        self.hand.tap(observation.now)
    }

    fn hurries(&self) -> bool {
        self.style == Style::Hurries
    }
}

/// A route that is being planned: its cost so far, and its first step, or `None` for a wait.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Route {
    cost: i32,
    first: Option<Direction>,
}

fn step(terrain: &Terrain, from: Pos, direction: Direction) -> Option<Pos> {
    Some(from + direction.offset()).filter(|&to| terrain.get(to).is_walkable())
}

fn distance(a: Pos, b: Pos) -> u32 {
    a.x.abs_diff(b.x) + a.y.abs_diff(b.y)
}

/// Where to go when there is no trap to set: the exit, or else the nearest berry.
fn exit_or_berry(arena: &ArenaState, me: Pos) -> Option<Pos> {
    let exit = arena.game().board().terrain().grid().find(Tile::Exit).next();
    let berries = arena.berries().iter().map(|berry| berry.at).filter(|&at| at != me);
    exit.or(berries.min_by_key(|&at| distance(at, me)))
}
