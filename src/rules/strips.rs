//! A grid as bits, so that a search can take 62 tiles at a time.

use super::{Pos, Tile};

/// The columns in one strip. A row's first and last bit repeat the nearest columns of the strips
/// beside it, so that one word holds the tiles on both sides of any tile.
pub(super) const COLUMNS: usize = 62;

/// One row of one strip.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct BitRow {
    /// The tiles that are not solid.
    pub open: u64,
    /// The tiles that are walkable.
    pub firm: u64,
}

/// Where a tile is among the rows.
#[derive(Clone, Copy)]
pub(super) struct BitPlace {
    pub row: usize,
    pub bit: usize,
}

/// Upright strips, from left to right, each with a row of wall above and below.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Strips {
    pub rows: Vec<BitRow>,
    /// How many rows each strip has.
    pub height: usize,
}

impl Strips {
    /// A rectangle of floor.
    pub fn new(width: usize, height: usize) -> Self {
        let mut rows = Vec::new();
        for left in (0..width).step_by(COLUMNS) {
            let to_right_edge = u64::MAX >> (COLUMNS + 1).saturating_sub(width - left);
            let floor = to_right_edge & !u64::from(left == 0);
            rows.push(BitRow::default());
            rows.extend(std::iter::repeat_n(BitRow { open: floor, firm: floor }, height));
            rows.push(BitRow::default());
        }
        Self { rows, height: height + 2 }
    }

    /// Where `pos`, which must be inside the rectangle, is in its own strip.
    #[inline]
    pub fn place(&self, pos: Pos) -> BitPlace {
        let (x, y) = (pos.x as u32 as usize, pos.y as usize);
        BitPlace { row: x / COLUMNS * self.height + y + 1, bit: x % COLUMNS + 1 }
    }

    /// Where a strip beside it repeats the tile at `place`, if one does.
    #[inline]
    pub fn echo(&self, BitPlace { row, bit }: BitPlace) -> Option<BitPlace> {
        let echo = match bit {
            1 => BitPlace { row: row.checked_sub(self.height)?, bit: COLUMNS + 1 },
            COLUMNS => BitPlace { row: row + self.height, bit: 0 },
            _ => return None,
        };
        (echo.row < self.rows.len()).then_some(echo)
    }

    pub fn set(&mut self, pos: Pos, tile: Tile) {
        let place = self.place(pos);
        for BitPlace { row, bit } in std::iter::once(place).chain(self.echo(place)) {
            let BitRow { open, firm } = &mut self.rows[row];
            *open = *open & !(1 << bit) | u64::from(!tile.is_solid()) << bit;
            *firm = *firm & !(1 << bit) | u64::from(tile.is_walkable()) << bit;
        }
    }
}
