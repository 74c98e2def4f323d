//! A breadth-first search outward from the prey, a row of tiles at a time.

use crate::rules::strips::{BitPlace, BitRow, COLUMNS, Strips};
use crate::rules::{Pos, Terrain};

/// The bits of a row that are its strip's own columns, and the outermost two of them.
const OWN: u64 = ((1 << COLUMNS) - 1) << 1;
const EDGES: u64 = 1 << 1 | 1 << COLUMNS;

/// It spreads in *rings*, each one step farther from the prey, and only as far as it is asked to.
pub(super) struct Flood {
    prey: Pos,
    /// The ground. A tile stops being `firm` here once the flood has reached it.
    strips: Strips,
    reached: Vec<Reached>,
    /// The last ring, and its number modulo 3.
    front: Vec<RowTiles>,
    ring: usize,
    /// Room to list the rows that the next ring enters.
    entered: Vec<u32>,
}

/// What the flood has made of one row.
#[derive(Clone, Copy, Default)]
struct Reached {
    /// The tiles reached, by their ring modulo 3. A step changes the ring by at most 1, so that is
    /// enough to tell nearer from farther.
    rings: [u64; 3],
    /// The tiles of the ring that is being made.
    fresh: u64,
}

/// Some tiles of one row.
#[derive(Clone, Copy)]
struct RowTiles {
    row: usize,
    tiles: u64,
}

impl Flood {
    pub fn new(terrain: &Terrain, prey: Pos) -> Self {
        let mut strips = terrain.grid().strips().clone();
        terrain.changed_footing().for_each(|pos| strips.set(pos, terrain.get(pos)));
        let (BitPlace { row, bit }, rows) = (strips.place(prey), strips.rows.len());
        strips.rows[row].firm &= !(1 << bit);
        let (reached, entered) = (vec![Reached::default(); rows], vec![0; rows]);
        let front = Vec::with_capacity(strips.height);
        let mut flood = Self { prey, strips, reached, front, ring: 0, entered };
        flood.add_to_ring(RowTiles { row, tiles: 1 << bit });
        flood
    }

    /// The tracker's step from `at`, or `None` where there is no route.
    #[inline(always)]
    pub fn first_step(&mut self, at: Pos) -> Option<Pos> {
        let BitPlace { row, bit } = self.strips.place(at);
        while self.strips.rows[row].firm >> bit & 1 == 1 && !self.front.is_empty() {
            self.spread();
        }
        let [in_0, in_1, in_2] = self.reached[row].rings.map(|tiles| (tiles >> bit & 1) as usize);
        if in_0 + in_1 + in_2 == 0 {
            return None;
        }
        let nearer = 2 * in_0 + in_2;
        let steps = steps_from(1 << bit, around(&mut self.strips.rows, row));
        let reached = around(&mut self.reached, row);
        // Nine bits, one for each of `Pos::AROUND`.
        let choice = |y: usize| ((steps[y] & reached[y].rings[nearer]) >> (bit - 1) & 7) << (3 * y);
        let choices = choice(0) | choice(1) | choice(2);
        let is_choice = |step: &Pos| choices >> (3 * step.y + step.x + 4) & 1 == 1;
        let gap = self.prey - at;
        // No step comes nearer than the one straight at the prey, and it is usually a choice.
        let straight = Some(Pos::new(gap.x.signum(), gap.y.signum())).filter(is_choice);
        Some(at + straight.or_else(|| nearest(choices, gap))?)
    }

    /// Makes the next ring.
    #[inline(never)]
    fn spread(&mut self) {
        let count =
            step_out(&self.front, &mut self.strips.rows, &mut self.reached, &mut self.entered);
        self.front.clear();
        self.ring = (self.ring + 1) % 3;
        for index in 0..count {
            let row = self.entered[index] as usize;
            let tiles = std::mem::take(&mut self.reached[row].fresh);
            self.add_to_ring(RowTiles { row, tiles });
        }
    }

    /// Adds `part` to the last ring, in its own strip and where the strips beside it repeat it.
    #[inline(always)]
    fn add_to_ring(&mut self, part: RowTiles) {
        let mut add = |part: RowTiles| {
            self.reached[part.row].rings[self.ring] |= part.tiles;
            self.front.push(part);
        };
        add(part);
        if part.tiles & EDGES != 0 {
            for bit in [1, COLUMNS].into_iter().filter(|bit| part.tiles >> bit & 1 == 1) {
                if let Some(BitPlace { row, bit }) =
                    self.strips.echo(BitPlace { row: part.row, bit })
                {
                    add(RowTiles { row, tiles: 1 << bit });
                }
            }
        }
    }
}

/// Marks as fresh the tiles one step on from `front`. Lists their rows in `entered`, and counts them.
fn step_out(
    front: &[RowTiles],
    rows: &mut [BitRow],
    reached: &mut [Reached],
    entered: &mut [u32],
) -> usize {
    let mut count = 0;
    for &RowTiles { row, tiles } in front {
        let (rows, reached) = (around(rows, row), around(reached, row));
        for (y, steps) in steps_from(tiles, rows).into_iter().enumerate() {
            let new = steps & rows[y].firm & OWN;
            // Always written and sometimes kept, as a jump here would be guessed wrong.
            entered[count] = (row + y - 1) as u32;
            count += usize::from((new != 0) & (reached[y].fresh == 0));
            rows[y].firm ^= new;
            reached[y].fresh |= new;
        }
    }
    count
}

/// The step among `choices` that ends nearest to `gap`. Of equal ones, the first in reading order.
#[inline]
fn nearest(choices: u64, gap: Pos) -> Option<Pos> {
    let rests = std::iter::successors(Some(choices), |&bits| Some(bits & bits.wrapping_sub(1)));
    let steps =
        rests.take_while(|&bits| bits != 0).map(|it| Pos::AROUND[it.trailing_zeros() as usize]);
    steps.min_by_key(|&step| step.squared_distance(gap))
}

/// The row at `index`, between the ones above and below it.
#[inline]
fn around<T>(rows: &mut [T], index: usize) -> &mut [T; 3] {
    rows[index - 1..].first_chunk_mut().expect("a row of wall is below the last")
}

/// Where a step from `tiles` of the middle row leads in each row, if that tile is not solid itself.
/// A diagonal needs one of the two tiles beside it to be open.
#[inline]
fn steps_from(tiles: u64, [above, middle, below]: &[BitRow; 3]) -> [u64; 3] {
    let beside = |tiles: u64| tiles << 1 | tiles >> 1;
    let sideways = beside(tiles) & middle.open;
    let into = |row: &BitRow| tiles | sideways | beside(tiles & row.open);
    [into(above), sideways, into(below)]
}
