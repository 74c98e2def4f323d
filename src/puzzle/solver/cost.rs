//! The cost model: what the solver charges to its budget, in work and in memory. Costs are computed
//! and not measured, so a verdict is the same on every platform.

use super::held_karp::{Distance, TourTable};
use crate::rules::{Game, Grid};

/// The [work](super::Budget::work) of copying `game` and playing a turn on it. It is roughly
/// proportional to the time that takes.
pub fn turn_work(game: &Game) -> u64 {
    let (predators, terrain) = (game.board().predators(), game.board().terrain());
    let (mut shared, mut own) = (0, 0);
    for predator in predators {
        let cost = predator.turn_cost(terrain.grid());
        shared = shared.max(cost.shared);
        own += cost.own;
    }
    (2 + predators.len() + terrain.changes() / 4 + shared + own) as u64
}

/// The memory that is charged for a node with a copy of `game`, its edges included. It is about
/// what a 64-bit machine needs.
pub(super) fn node_bytes(game: &Game) -> u64 {
    let board = game.board();
    (352 + 80 * board.predators().len() + 16 * board.terrain().changes()) as u64
}

/// The work of measuring every tile's distance to one landmark.
pub(super) fn walk_work(grid: &Grid) -> u64 {
    grid.area() as u64 / 2
}

/// The work of one row in the table of tours.
pub(super) fn row_work(stops: usize) -> u64 {
    stops as u64 / 2
}

/// The work of measuring a bound with `stops`.
pub(super) fn bound_work(grid: &Grid, stops: usize) -> u64 {
    (stops as u64 + 1) * walk_work(grid) + (row_work(stops) << stops)
}

/// The memory of a bound with `stops`.
pub(super) fn bound_bytes(grid: &Grid, stops: usize) -> u64 {
    (size_of::<Distance>() * (grid.area() * (stops + 1) + TourTable::size(stops))) as u64
}
