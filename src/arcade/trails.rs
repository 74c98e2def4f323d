//! Berries, laid where a runner can take them.
//!
//! Turning into one exact lane at a run is hard, and running until a wall stops you is easy. So
//! every trail lies in a lane that leads out of a corner.

use super::symmetry::Symmetry;
use crate::random::Random;
use crate::rules::{Direction, Grid, Pos, Tile};
use std::iter::successors;

/// The tiles left bare at each end of a lane, so that a corner can be cut.
const MARGIN: usize = 2;
const SHORTEST_TRAIL: usize = 7;
const LONGEST_TRAILS: [usize; 3] = [9, 11, 15];

/// Lays trails until there are at least `berries` berries, or every lane has one.
pub(super) fn lay(grid: &mut Grid, symmetry: Symmetry, berries: usize, random: &mut Random) {
    let mut lanes: Vec<Vec<Pos>> = corners(grid)
        .flat_map(|corner| Direction::ALL.map(|direction| lane(grid, corner, direction)))
        .filter(|lane| lane.len() >= SHORTEST_TRAIL + 2 * MARGIN)
        .collect();
    let longest = random.pick(&LONGEST_TRAILS);
    while !lanes.is_empty() && grid.count(Tile::Berry) < berries {
        let lane = lanes.swap_remove(random.below(lanes.len()));
        let margin = (lane.len().saturating_sub(longest) / 2).max(MARGIN);
        let trail = &lane[margin..lane.len() - margin];
        // Only one colour of the chessboard, so that trails which overlap keep their spacing.
        for &pos in trail.iter().filter(|pos| (pos.x + pos.y) % 2 == 0) {
            symmetry.draw(grid, pos, Tile::Berry);
        }
    }
}

/// The tiles where a runner is stopped on both axes, in reading order.
pub(super) fn corners(grid: &Grid) -> impl Iterator<Item = Pos> {
    grid.find(Tile::Floor).filter(|&pos| {
        let stops = |direction: Direction| !grid.get(pos + direction.offset()).is_walkable();
        (stops(Direction::Up) || stops(Direction::Down))
            && (stops(Direction::Left) || stops(Direction::Right))
    })
}

/// The tiles from `start` to where a runner is stopped, both included.
fn lane(grid: &Grid, start: Pos, direction: Direction) -> Vec<Pos> {
    let step = |&pos: &Pos| Some(pos + direction.offset()).filter(|&to| grid.get(to).is_walkable());
    successors(Some(start), step).collect()
}
