//! The trackers' shared search.

use super::sight::is_blocked;
use super::{Emblem, Grid, Pos, Terrain, Tile};
use std::hint::select_unpredictable;

const UNSEEN: u32 = u32::MAX;
const SOLID: u32 = u32::MAX - 1;
const CLOSED: u32 = u32::MAX - 2;

/// One breadth-first search outward from the prey, shared by all trackers.
///
/// It starts when the first tracker asks, and spreads only as far as the farthest one. It holds
/// for as long as the prey stands still and the terrain stays as it is.
#[derive(Default)]
pub(super) struct Routes {
    /// Steps to the prey, by grid index; or `UNSEEN`, `SOLID`, or `CLOSED` on open pits.
    steps: Vec<u32>,
    queue: Vec<u32>,
    head: usize,
    tail: usize,
}

impl Routes {
    /// The tracker's step from `at`, or `None` where there is no route.
    pub(super) fn first_step(&mut self, terrain: &Terrain, at: Pos, prey: Pos) -> Option<Pos> {
        let grid = terrain.grid();
        if self.steps.is_empty() {
            self.start(terrain, prey);
        }
        let nearer = self.spread_to(grid, grid.index(at))? - 1;
        let (mut best, mut least) = (at, i32::MAX);
        for y in -1..=1 {
            for x in -1..=1 {
                let next = at + Pos::new(x, y);
                let squared = (next.x - prey.x).pow(2) + (next.y - prey.y).pow(2);
                // Only a nearer tile replaces the best, so of equal ones the first read stays.
                let is_better = (self.steps[grid.index(next)] == nearer)
                    & !is_blocked(at, next, |pos| terrain.is_solid(pos))
                    & (squared < least);
                (best, least) = select_unpredictable(is_better, (next, squared), (best, least));
            }
        }
        Some(best)
    }

    /// The size of the board that was searched, or 0 if no tracker asked.
    pub(super) fn searched(&self) -> usize {
        self.steps.len()
    }

    fn start(&mut self, terrain: &Terrain, prey: Pos) {
        let grid = terrain.grid();
        let mark = |tile: Tile| match tile {
            Tile::Pit => CLOSED,
            _ if tile.is_solid() => SOLID,
            _ => UNSEEN,
        };
        self.steps = grid.framed().iter().copied().map(mark).collect();
        let gates = Emblem::ALL.into_iter().flat_map(|emblem| grid.find(emblem.gate()));
        for pos in terrain.cleared().iter().chain(terrain.pushed()).copied().chain(gates) {
            self.steps[grid.index(pos)] = mark(terrain.get(pos));
        }
        self.steps[grid.index(prey)] = 0;
        self.queue = vec![0; grid.area()];
        self.queue[0] = grid.index(prey) as u32;
        self.tail = 1;
    }

    /// Searches on until `goal` has its distance, by when all nearer tiles have theirs too.
    fn spread_to(&mut self, grid: &Grid, goal: usize) -> Option<u32> {
        let stride = grid.stride();
        let (steps, queue) = (&mut self.steps[..], &mut self.queue[..]);
        // Copies, so that they can stay in registers.
        let (mut head, mut tail) = (self.head, self.tail);
        while steps[goal] == UNSEEN && head < tail {
            let here = queue[head] as usize;
            head += 1;
            let farther = steps[here] + 1;
            for row in [here - stride, here, here + stride] {
                for (next, side) in [(row - 1, here - 1), (row, here), (row + 1, here + 1)] {
                    if steps[next] == UNSEEN && !(steps[row] == SOLID && steps[side] == SOLID) {
                        steps[next] = farther;
                        queue[tail] = next as u32;
                        tail += 1;
                    }
                }
            }
        }
        (self.head, self.tail) = (head, tail);
        Some(steps[goal]).filter(|&steps| steps < CLOSED)
    }
}
