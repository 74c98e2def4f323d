//! Finds a way to win if the predators never move, by best-first search.
//!
//! The solver cannot answer this, because it always moves the predators by the built-in rules.

use crate::rules::{Direction, Event, Game, Outcome, Pos, Tile};
use rustc_hash::FxHashSet;
use std::collections::BTreeMap;

/// The extra cost of a move that ends next to a predator, in case it wakes up.
const DANGER_COST: u32 = 8;

/// The order in which positions are expanded, lowest first. The search goes for one berry at a
/// time, and pushes a crate only where walking is not enough. Within those, it is A*.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Priority {
    berries_left: usize,
    pushes: u32,
    /// The cost so far, plus `distance_left`.
    estimated_cost: u32,
    /// The Manhattan distance to the nearest berry or exit.
    distance_left: u32,
    /// The position's index in the list of steps, which makes every priority different.
    step: usize,
}

/// How the search came to a position.
struct Step {
    /// The index of the step before, or `None` for a first move.
    previous: Option<usize>,
    direction: Direction,
}

/// A position that is waiting to be expanded.
struct Node {
    game: Game,
    last_step: Option<usize>,
    cost: u32,
    pushes: u32,
}

/// Everything that moves can change while the predators stand still.
#[derive(PartialEq, Eq, Hash)]
struct PositionKey {
    prey: Pos,
    cleared: Vec<Pos>,
    pushed: Vec<Pos>,
}

impl PositionKey {
    fn of(game: &Game) -> Self {
        let (prey, terrain) = (game.board().prey(), game.board().terrain());
        Self { prey, cleared: terrain.cleared().collect(), pushed: terrain.pushed().to_vec() }
    }
}

/// Moves that win `game` past motionless predators, though perhaps not the fewest. It returns
/// `None` if there are none, or once it has used up `work_left`: about a unit for each piece in
/// each move tried.
pub(super) fn walking_route(game: &Game, work_left: &mut u64) -> Option<Vec<Event>> {
    let grid = game.board().terrain().grid();
    let berries = Vec::from_iter(grid.find(Tile::Berry));
    let exits = Vec::from_iter(grid.find(Tile::Exit));
    let pieces =
        game.board().predators().len() + berries.len() + exits.len() + grid.count(Tile::Crate);
    let mut steps = Vec::new();
    let mut seen = FxHashSet::from_iter([PositionKey::of(game)]);
    let mut frontier = BTreeMap::new();
    let mut node = Node { game: game.clone(), last_step: None, cost: 0, pushes: 0 };
    loop {
        for direction in Direction::ALL {
            // Even a board with few pieces costs something to copy and to remember.
            *work_left = work_left.checked_sub(pieces as u64 + 16)?;
            let mut game = node.game.clone();
            let prey = game.board().prey() + direction.offset();
            let is_push = game.board().terrain().get(prey) == Tile::Crate;
            if game.apply(Event::Move(direction)).is_err()
                || game.outcome() == Outcome::Caught
                || !seen.insert(PositionKey::of(&game))
            {
                continue;
            }
            let step = steps.len();
            steps.push(Step { previous: node.last_step, direction });
            if game.outcome() == Outcome::Won {
                return Some(moves_up_to(step, &steps));
            }
            let is_dangerous = distance_to_predators(&game, prey) <= 1;
            let cost = node.cost + 1 + if is_dangerous { DANGER_COST } else { 0 };
            let pushes = node.pushes + u32::from(is_push);
            let distance_left =
                distance_to_goal(&game, if game.berries() > 0 { &berries } else { &exits });
            let priority = Priority {
                berries_left: game.berries(),
                pushes,
                estimated_cost: cost + distance_left,
                distance_left,
                step,
            };
            frontier.insert(priority, Node { game, last_step: Some(step), cost, pushes });
        }
        (_, node) = frontier.pop_first()?;
    }
}

/// How many steps the nearest predator would need to get to `tile`, if there were no walls.
pub(super) fn distance_to_predators(game: &Game, tile: Pos) -> u32 {
    let distances =
        game.board().predators().iter().map(|predator| predator.at().chebyshev_distance(tile));
    distances.min().unwrap_or(u32::MAX)
}

/// The Manhattan distance from the prey to the nearest of `goals` that has not been taken.
fn distance_to_goal(game: &Game, goals: &[Pos]) -> u32 {
    let (prey, terrain) = (game.board().prey(), game.board().terrain());
    let left = goals.iter().filter(|&&goal| terrain.get(goal) == game.target_tile());
    left.map(|goal| goal.x.abs_diff(prey.x) + goal.y.abs_diff(prey.y)).min().unwrap_or(0)
}

fn moves_up_to(last: usize, steps: &[Step]) -> Vec<Event> {
    let backwards = std::iter::successors(Some(last), |&step| steps[step].previous);
    let mut moves = Vec::from_iter(backwards.map(|step| Event::Move(steps[step].direction)));
    moves.reverse();
    moves
}
