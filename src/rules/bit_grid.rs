//! A grid as bitboards, so that a search can handle 62 tiles in one operation.
//!
//! The grid is cut into vertical *strips*, each narrow enough for a row of it to fit into a `u64`.

use super::{Pos, Tile};

/// The number of columns in one strip. The two spare bits of a row, its first and last, copy the
/// nearest columns of the neighbouring strips. So one word holds the tiles on both sides of any
/// tile of the strip.
pub(super) const COLUMNS: usize = 62;

/// One row of one strip.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct BitRow {
    /// The tiles that are not solid.
    pub open: u64,
    /// The tiles that are walkable.
    pub walkable: u64,
}

/// Where a tile's bit is.
#[derive(Clone, Copy)]
pub(super) struct BitIndex {
    pub row: usize,
    pub bit: usize,
}

/// The rows of all strips, from the left strip to the right one. Each strip has an extra row of
/// wall above and below.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct BitGrid {
    pub rows: Vec<BitRow>,
    /// How many rows each strip has.
    pub height: usize,
}

impl BitGrid {
    /// A rectangle of floor.
    pub fn new(width: usize, height: usize) -> Self {
        let mut rows = Vec::new();
        for left in (0..width).step_by(COLUMNS) {
            let to_right_edge = u64::MAX >> (COLUMNS + 1).saturating_sub(width - left);
            let floor = to_right_edge & !u64::from(left == 0);
            rows.push(BitRow::default());
            rows.extend(std::iter::repeat_n(BitRow { open: floor, walkable: floor }, height));
            rows.push(BitRow::default());
        }
        Self { rows, height: height + 2 }
    }

    /// Where `pos`, which must be inside the rectangle, is in its own strip.
    #[inline]
    pub fn place(&self, pos: Pos) -> BitIndex {
        let (x, y) = (pos.x as u32 as usize, pos.y as usize);
        BitIndex { row: x / COLUMNS * self.height + y + 1, bit: x % COLUMNS + 1 }
    }

    /// Where a neighbouring strip keeps its copy of the tile at `place`, if one does.
    #[inline]
    pub fn overlap_copy(&self, BitIndex { row, bit }: BitIndex) -> Option<BitIndex> {
        let overlap_copy = match bit {
            1 => BitIndex { row: row.checked_sub(self.height)?, bit: COLUMNS + 1 },
            COLUMNS => BitIndex { row: row + self.height, bit: 0 },
            _ => return None,
        };
        (overlap_copy.row < self.rows.len()).then_some(overlap_copy)
    }

    pub fn set(&mut self, pos: Pos, tile: Tile) {
        let place = self.place(pos);
        for BitIndex { row, bit } in std::iter::once(place).chain(self.overlap_copy(place)) {
            let BitRow { open, walkable } = &mut self.rows[row];
            *open = *open & !(1 << bit) | u64::from(!tile.is_solid()) << bit;
            *walkable = *walkable & !(1 << bit) | u64::from(tile.is_walkable()) << bit;
        }
    }
}
