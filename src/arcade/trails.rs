//! Berries, laid where a runner can take them.
//!
//! Turning into one exact lane at a run is hard, and running until a wall stops you is easy. So
//! every trail lies on a course that turns only at walls.

use super::symmetry::Symmetry;
use crate::random::Random;
use crate::rules::{Direction, Grid, Pos, Tile};
use std::iter::successors;

const MOST_LEGS: usize = 12;
/// The tiles left bare at each end of a leg, so that a corner can be cut.
const MARGIN: usize = 3;
const SHORTEST_TRAIL: usize = 5;

/// Lays trails along a course from `start`, until there are about `berries` berries.
pub(super) fn lay(
    grid: &mut Grid,
    symmetry: Symmetry,
    start: Pos,
    berries: usize,
    random: &mut Random,
) {
    let longest_trail = random.pick(&[9, 13, 17]);
    let mut at = start;
    let mut turns = [Direction::Left, Direction::Right];
    let mut other_turns = [Direction::Up, Direction::Down];
    for _ in 0..MOST_LEGS {
        let mut legs = turns.map(|direction| leg(grid, at, direction));
        legs.sort_by_key(Vec::len);
        let both_long = legs[0].len() >= SHORTEST_TRAIL + 2 * MARGIN;
        let leg = &legs[if both_long { random.below(2) } else { 1 }];
        for &pos in trail(leg, longest_trail) {
            // The squares of one colour, so that trails which meet or overlap keep their spacing.
            if (pos.x + pos.y) % 2 == 0 {
                symmetry.draw(grid, pos, Tile::Berry);
            }
        }
        if grid.count(Tile::Berry) >= berries {
            return;
        }
        at = leg[leg.len() - 1];
        std::mem::swap(&mut turns, &mut other_turns);
    }
}

/// The tiles from `start` to where a runner is stopped, both included.
fn leg(grid: &Grid, start: Pos, direction: Direction) -> Vec<Pos> {
    let step = |&pos: &Pos| Some(pos + direction.offset()).filter(|&to| grid.get(to).is_walkable());
    successors(Some(start), step).collect()
}

/// The middle of `leg`, or nothing if it is too short.
fn trail(leg: &[Pos], longest: usize) -> &[Pos] {
    let margin = (leg.len().saturating_sub(longest) / 2).max(MARGIN);
    if leg.len() < SHORTEST_TRAIL + 2 * margin { &[] } else { &leg[margin..leg.len() - margin] }
}
