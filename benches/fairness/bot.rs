//! A player that sees only what the screen shows, and answers through a [`Hand`].

use super::hand::{Hand, Limits};
use super::player::{Glimpse, Player};
use super::threats::Threats;
use std::collections::BTreeMap;
use std::time::Duration;
use yellowline::arcade::Field;
use yellowline::random::Random;
use yellowline::rules::{Direction, Pos, Terrain, Tile, Walk};

/// How many steps ahead it thinks.
const DEPTH: u32 = 4;
/// What each step between it and its goal costs, against the cost of threats.
const PULL: i32 = 12;
/// It leaves a stand that ends in capture this many beats before that.
const NERVE: u32 = 3;
/// With more beats than this to spare, berries come before a trap.
const LEISURE: u32 = 6;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// Keeps away from predators, and takes berries and exits.
    Evades,
    /// Does that too, but goes to the marked tiles and holds a stand that the board says will pay.
    Traps,
    /// Sets traps, with the hurry key down.
    Hurries,
}

pub struct Bot {
    style: Style,
    limits: Limits,
    hand: Hand,
    next_look: Duration,
    /// The marked tile that it is making for.
    spot: Option<Pos>,
}

impl Bot {
    pub fn new(style: Style, limits: Limits, random: &mut Random) -> Self {
        let hand = Hand::new(limits, Random::new(random.below(1 << 30) as u64, 0));
        Self { style, limits, hand, next_look: Duration::ZERO, spot: None }
    }

    fn decide(&mut self, glimpse: &Glimpse) -> Option<Direction> {
        let field = glimpse.run.field();
        let (seen, terrain) = (field.game().board().prey(), field.game().board().terrain());
        let me = self.hand.intended().fold(seen, |at, way| step(terrain, at, way).unwrap_or(at));
        if self.style != Style::Evades && self.holds(field, seen, me) {
            return None;
        }
        self.steer(glimpse, me, self.spot.or_else(|| errand(field, me)))
    }

    /// Whether to stay put. If not, it may have chosen a spot to make for.
    fn holds(&mut self, field: &Field, seen: Pos, me: Pos) -> bool {
        if me != seen && self.spot == Some(me) {
            return true;
        }
        let stand = field.stand();
        let has_time = stand.capture.is_none_or(|beats| beats > LEISURE);
        let is_early = field.game().board().predators().is_empty() && has_time;
        if is_early && errand(field, me).is_some_and(|goal| distance(goal, me) <= 5) {
            self.spot = None;
            return false;
        }
        if me == seen && stand.is_trap() {
            self.spot = None;
            return true;
        }
        let spots = field.spots();
        let kept = spots.iter().find(|spot| Some(spot.at) == self.spot);
        let nearest = spots.iter().min_by_key(|spot| distance(spot.at, me));
        self.spot = kept.or(nearest).map(|spot| spot.at);
        let pays_for_now = !stand.payoffs.is_empty() && stand.capture.is_some_and(|it| it > NERVE);
        self.spot == Some(me) || (self.spot.is_none() && me == seen && pays_for_now)
    }

    /// The first step of the cheapest few, or `None` if that is to wait.
    fn steer(&self, glimpse: &Glimpse, me: Pos, goal: Option<Pos>) -> Option<Direction> {
        let field = glimpse.run.field();
        let terrain = field.game().board().terrain();
        let threats = Threats::read(field, me, self.limits.attention);
        let grid = terrain.grid();
        let walk = goal.map(|goal| {
            let mut ground = (**grid).clone();
            terrain.cleared().for_each(|at| ground.set(at, Tile::Floor));
            Walk::new(&ground.into(), [goal], Tile::is_walkable)
        });
        let cramp = |at: Pos| {
            let room = at.x.min(grid.width() - 1 - at.x).min(at.y).min(grid.height() - 1 - at.y);
            4 * (3 - room).max(0)
        };
        let pull = |at| walk.as_ref().and_then(|walk| walk.to(at)).unwrap_or(0) as i32 * PULL;
        let mut routes = BTreeMap::from([(me, Route { cost: 0, first: None })]);
        for depth in 0..DEPTH {
            let ahead = self.limits.reaction + self.limits.stride * depth;
            let ticks =
                (glimpse.now + ahead - glimpse.last_tick).div_duration_f32(glimpse.run.tick());
            for (from, route) in std::mem::take(&mut routes) {
                for way in [None].into_iter().chain(Direction::ALL.map(Some)) {
                    let Some(to) = way.map_or(Some(from), |way| step(terrain, from, way)) else {
                        continue;
                    };
                    let cost = threats.cost(to, ticks as u32) + cramp(to) + pull(to);
                    let cost = route.cost + cost + i32::from(way.is_some());
                    let longer = Route { cost, first: if depth == 0 { way } else { route.first } };
                    routes.entry(to).and_modify(|it| *it = longer.min(*it)).or_insert(longer);
                }
            }
        }
        routes.into_values().min()?.first
    }
}

impl Player for Bot {
    fn tap(&mut self, glimpse: &Glimpse) -> Option<Direction> {
        if glimpse.now >= self.next_look {
            self.next_look = glimpse.now + self.limits.stride;
            if let Some(direction) = self.decide(glimpse) {
                self.hand.intend(direction, glimpse.now);
            }
        }
        self.hand.tap(glimpse.now)
    }

    fn hurries(&self) -> bool {
        self.style == Style::Hurries
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Route {
    cost: i32,
    first: Option<Direction>,
}

fn step(terrain: &Terrain, from: Pos, way: Direction) -> Option<Pos> {
    Some(from + way.offset()).filter(|&to| terrain.get(to).is_walkable())
}

fn distance(a: Pos, b: Pos) -> u32 {
    a.x.abs_diff(b.x) + a.y.abs_diff(b.y)
}

/// The exit, or else the nearest berry.
fn errand(field: &Field, me: Pos) -> Option<Pos> {
    let exit = field.game().board().terrain().grid().find(Tile::Exit).next();
    let berries = field.berries().iter().map(|berry| berry.at).filter(|&at| at != me);
    exit.or(berries.min_by_key(|&at| distance(at, me)))
}
