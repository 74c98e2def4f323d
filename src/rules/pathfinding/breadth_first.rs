//! A breadth-first search outward from the prey. It is bit-parallel: one operation on a word
//! advances a whole row of the frontier.

use crate::rules::bit_grid::{BitGrid, BitIndex, BitRow, COLUMNS};
use crate::rules::{Pos, Terrain, set_bits};

/// The bits of a row that are its strip's own columns, and not copies of a neighbour's.
const OWN_COLUMNS: u64 = ((1 << COLUMNS) - 1) << 1;
/// The first and the last of a strip's own columns.
const EDGE_COLUMNS: u64 = 1 << 1 | 1 << COLUMNS;

/// The search grows in *rings*: ring `n` is the tiles that are `n` steps from the prey. It is lazy,
/// and grows only until it reaches the tracker that asks.
pub(super) struct BreadthFirstSearch {
    prey: Pos,
    /// The terrain. A tile's `walkable` bit is cleared when the search visits it.
    bit_grid: BitGrid,
    reached: Vec<Reached>,
    /// The last ring, and its number modulo 3.
    frontier: Vec<RowTiles>,
    ring: usize,
    /// Scratch space for the rows that the next ring enters.
    entered: Vec<u32>,
}

/// The tiles of one row that the search has visited.
#[derive(Clone, Copy, Default)]
struct Reached {
    /// The tiles reached, by their ring modulo 3. A step changes the ring by at most 1, so that is
    /// enough to tell nearer from farther.
    rings: [u64; 3],
    /// The tiles of the ring that is being made.
    next_ring: u64,
}

/// Some tiles of one row.
#[derive(Clone, Copy)]
struct RowTiles {
    row: usize,
    tiles: u64,
}

impl BreadthFirstSearch {
    pub fn new(terrain: &Terrain, prey: Pos) -> Self {
        let mut bit_grid = terrain.grid().bit_grid().clone();
        terrain.changed_passability().for_each(|pos| bit_grid.set(pos, terrain.get(pos)));
        let (BitIndex { row, bit }, rows) = (bit_grid.place(prey), bit_grid.rows.len());
        bit_grid.rows[row].walkable &= !(1 << bit);
        let (reached, entered) = (vec![Reached::default(); rows], vec![0; rows]);
        let frontier = Vec::with_capacity(bit_grid.height);
        let mut flood = Self { prey, bit_grid, reached, frontier, ring: 0, entered };
        flood.add_to_ring(RowTiles { row, tiles: 1 << bit });
        flood
    }

    /// The tracker's step from `at`, or `None` where there is no route.
    #[inline(always)]
    pub fn first_step(&mut self, at: Pos) -> Option<Pos> {
        let BitIndex { row, bit } = self.bit_grid.place(at);
        while self.bit_grid.rows[row].walkable >> bit & 1 == 1 && !self.frontier.is_empty() {
            self.expand_ring();
        }
        let [in_0, in_1, in_2] = self.reached[row].rings.map(|tiles| (tiles >> bit & 1) as usize);
        if in_0 + in_1 + in_2 == 0 {
            return None;
        }
        let nearer = 2 * in_0 + in_2;
        let steps = steps_from(1 << bit, around(&mut self.bit_grid.rows, row));
        let reached = around(&mut self.reached, row);
        // The steps that lead one ring nearer, as nine bits: one for each of `Pos::AROUND`.
        let choice = |y: usize| ((steps[y] & reached[y].rings[nearer]) >> (bit - 1) & 7) << (3 * y);
        let choices = choice(0) | choice(1) | choice(2);
        let is_choice = |step: &Pos| choices >> (3 * step.y + step.x + 4) & 1 == 1;
        let gap = self.prey - at;
        // Ties go to the step that ends nearest to the prey. That is the one straight at it,
        // whenever it is among the choices.
        let straight = Some(Pos::new(gap.x.signum(), gap.y.signum())).filter(is_choice);
        Some(at + straight.or_else(|| nearest(choices, gap))?)
    }

    /// Makes the next ring.
    #[inline(never)]
    fn expand_ring(&mut self) {
        let count = expand_frontier(
            &self.frontier,
            &mut self.bit_grid.rows,
            &mut self.reached,
            &mut self.entered,
        );
        self.frontier.clear();
        self.ring = (self.ring + 1) % 3;
        for index in 0..count {
            let row = self.entered[index] as usize;
            let tiles = std::mem::take(&mut self.reached[row].next_ring);
            self.add_to_ring(RowTiles { row, tiles });
        }
    }

    /// Adds `part` to the latest ring, both in its own strip and in the neighbouring strips'
    /// copies.
    #[inline(always)]
    fn add_to_ring(&mut self, part: RowTiles) {
        let mut add = |part: RowTiles| {
            self.reached[part.row].rings[self.ring] |= part.tiles;
            self.frontier.push(part);
        };
        add(part);
        if part.tiles & EDGE_COLUMNS != 0 {
            for bit in [1, COLUMNS].into_iter().filter(|bit| part.tiles >> bit & 1 == 1) {
                if let Some(BitIndex { row, bit }) =
                    self.bit_grid.overlap_copy(BitIndex { row: part.row, bit })
                {
                    add(RowTiles { row, tiles: 1 << bit });
                }
            }
        }
    }
}

/// Puts the unvisited neighbours of `frontier` into `next_ring`. Lists their rows in `entered`, and
/// returns how many rows that is.
fn expand_frontier(
    frontier: &[RowTiles],
    rows: &mut [BitRow],
    reached: &mut [Reached],
    entered: &mut [u32],
) -> usize {
    let mut count = 0;
    for &RowTiles { row, tiles } in frontier {
        let (rows, reached) = (around(rows, row), around(reached, row));
        for (y, steps) in steps_from(tiles, rows).into_iter().enumerate() {
            let new = steps & rows[y].walkable & OWN_COLUMNS;
            // The row is always written, and kept only if it is new. A branch here would often be
            // mispredicted.
            entered[count] = (row + y - 1) as u32;
            count += usize::from((new != 0) & (reached[y].next_ring == 0));
            rows[y].walkable ^= new;
            reached[y].next_ring |= new;
        }
    }
    count
}

/// The step among `choices` that ends nearest to `gap`. Of equal ones, the first in reading order.
#[inline]
fn nearest(choices: u64, gap: Pos) -> Option<Pos> {
    set_bits(choices).map(|bit| Pos::AROUND[bit]).min_by_key(|&step| step.squared_distance(gap))
}

/// The row at `index`, between the ones above and below it.
#[inline]
fn around<T>(rows: &mut [T], index: usize) -> &mut [T; 3] {
    rows[index - 1..].first_chunk_mut().expect("a row of wall is below the last")
}

/// For each of three rows, the tiles that are one step from `tiles` in the middle row. The caller
/// must still mask out solid tiles. A diagonal step needs one of the two tiles beside it to be
/// open.
#[inline]
fn steps_from(tiles: u64, [above, middle, below]: &[BitRow; 3]) -> [u64; 3] {
    let beside = |tiles: u64| tiles << 1 | tiles >> 1;
    let sideways = beside(tiles) & middle.open;
    let into = |row: &BitRow| tiles | sideways | beside(tiles & row.open);
    [into(above), sideways, into(below)]
}
