//! The trackers' shared search.

use super::sight::is_blocked;
use super::{Grid, Pos, Terrain, Tile};
use std::hint::select_unpredictable;

const UNSEEN: u32 = u32::MAX;
const CLOSED: u32 = u32::MAX - 1;

/// One breadth-first search outward from the prey, shared by all trackers.
///
/// It starts when the first tracker asks, and spreads only as far as the farthest one. It holds
/// for as long as the prey stands still and no pit is filled.
#[derive(Default)]
pub(super) struct Routes {
    /// Steps to the prey, by grid index; or `UNSEEN`, or `CLOSED` on walls and open pits.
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
                    & !is_blocked(at, next, |pos| grid.is_wall(pos))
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
        // A comparison for each closed kind is vectorised, which a look-up is not.
        let is_closed = |tile: Tile| {
            Tile::ALL.iter().fold(false, |closed, &it| closed | (!it.is_walkable() & (it == tile)))
        };
        let mark = |&tile: &Tile| if is_closed(tile) { CLOSED } else { UNSEEN };
        self.steps = grid.framed().iter().map(mark).collect();
        for &pos in terrain.cleared() {
            self.steps[grid.index(pos)] = UNSEEN;
        }
        self.steps[grid.index(prey)] = 0;
        self.queue = vec![0; grid.area()];
        self.queue[0] = grid.index(prey) as u32;
        self.tail = 1;
    }

    /// Searches on until `goal` has its distance, by when all nearer tiles have theirs too.
    fn spread_to(&mut self, grid: &Grid, goal: usize) -> Option<u32> {
        let (tiles, stride) = (grid.framed(), grid.stride());
        let (steps, queue) = (&mut self.steps[..], &mut self.queue[..]);
        // Copies, so that they can stay in registers.
        let (mut head, mut tail) = (self.head, self.tail);
        while steps[goal] == UNSEEN && head < tail {
            let here = queue[head] as usize;
            head += 1;
            let farther = steps[here] + 1;
            let wall = |index: usize| tiles[index] == Tile::Wall;
            for row in [here - stride, here, here + stride] {
                for (next, side) in [(row - 1, here - 1), (row, here), (row + 1, here + 1)] {
                    if steps[next] == UNSEEN && !(wall(row) && wall(side)) {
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
