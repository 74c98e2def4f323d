//! A set of tiles that is cheap to copy and cheap to add to, however large it grows.

use super::{Grid, Pos};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// The most tiles that the sorted list holds. Inserting into the list shifts its tail, which would
/// take quadratic time over a whole board of berries.
const MAX_LISTED: usize = 4096;

/// A set of tiles of a grid, which iterates in reading order.
///
/// A puzzle changes only a few tiles, and the solver copies them millions of times, so a small set
/// is a sorted list. A set that outgrows the list moves into a [`Bitmap`].
#[derive(Debug, Default)]
pub(super) struct TileSet {
    /// Sorted. Empty once there is a bitmap.
    list: Vec<Pos>,
    bitmap: Option<Box<Bitmap>>,
}

impl TileSet {
    #[inline]
    pub fn len(&self) -> usize {
        self.bitmap.as_ref().map_or(self.list.len(), |bitmap| bitmap.len)
    }

    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        match &self.bitmap {
            Some(bitmap) => bitmap.contains(pos),
            None => self.list.binary_search(&pos).is_ok(),
        }
    }

    pub fn insert(&mut self, pos: Pos) {
        if let Some(bitmap) = &mut self.bitmap {
            return bitmap.set(pos, true);
        }
        if let Err(index) = self.list.binary_search(&pos) {
            self.list.insert(index, pos);
        }
        if self.list.len() > MAX_LISTED {
            let bitmap = self.bitmap.insert(Box::default());
            std::mem::take(&mut self.list).into_iter().for_each(|pos| bitmap.set(pos, true));
        }
    }

    pub fn remove(&mut self, pos: Pos) {
        if let Some(bitmap) = &mut self.bitmap {
            bitmap.set(pos, false);
        } else if let Ok(index) = self.list.binary_search(&pos) {
            self.list.remove(index);
        }
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Pos> {
        self.list.iter().copied().chain(self.bitmap.iter().flat_map(|bitmap| bitmap.iter()))
    }

    /// As `iter().for_each(visit)`, but a plain loop over a small set, which the solver needs.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(Pos)) {
        for &pos in &self.list {
            visit(pos);
        }
        if let Some(bitmap) = &self.bitmap {
            bitmap.iter().for_each(visit);
        }
    }

    /// The tiles in row `y`.
    pub fn row(&self, y: i32) -> impl Iterator<Item = Pos> {
        let listed = in_row(&self.list, y).iter().copied();
        listed.chain(self.bitmap.iter().flat_map(move |bitmap| bitmap.row(y)))
    }
}

/// The part of a `sorted` list of tiles that is in row `y`.
pub(super) fn in_row(sorted: &[Pos], y: i32) -> &[Pos] {
    let count_above = |y| sorted.partition_point(|pos| pos.y < y);
    &sorted[count_above(y)..count_above(y + 1)]
}

/// Written out because a derived `clone_from` would not reuse the list's buffer.
impl Clone for TileSet {
    fn clone(&self) -> Self {
        Self { list: self.list.clone(), bitmap: self.bitmap.clone() }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.list.clone_from(&source.list);
        if self.bitmap.is_some() || source.bitmap.is_some() {
            self.bitmap.clone_from(&source.bitmap);
        }
    }
}

/// Compares the tiles, since a set that has shrunk again keeps its bitmap.
impl PartialEq for TileSet {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && self.iter().eq(other.iter())
    }
}

impl Eq for TileSet {}

impl Hash for TileSet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.len().hash(state);
        self.iter().for_each(|pos| pos.hash(state));
    }
}

/// One bit for each column of the widest grid.
type Row = [u64; Grid::MAX_SIDE as usize / 64];

/// One bit for each tile. Rows are copy-on-write: copies of the bitmap share a row until one of
/// them changes it.
#[derive(Clone, Debug, Default)]
struct Bitmap {
    /// By `y`. `None` for a row that never held a tile.
    rows: Vec<Option<Arc<Row>>>,
    len: usize,
}

impl Bitmap {
    fn contains(&self, pos: Pos) -> bool {
        let (x, y) = (pos.x as usize, pos.y as usize);
        matches!(self.rows.get(y), Some(Some(row)) if row[x / 64] >> (x % 64) & 1 == 1)
    }

    fn set(&mut self, pos: Pos, is_member: bool) {
        if self.contains(pos) == is_member {
            return;
        }
        let (x, y) = (pos.x as usize, pos.y as usize);
        self.rows.resize(self.rows.len().max(y + 1), None);
        Arc::make_mut(self.rows[y].get_or_insert_default())[x / 64] ^= 1 << (x % 64);
        self.len = if is_member { self.len + 1 } else { self.len - 1 };
    }

    fn iter(&self) -> impl Iterator<Item = Pos> {
        (0..self.rows.len() as i32).flat_map(|y| self.row(y))
    }

    fn row(&self, y: i32) -> impl Iterator<Item = Pos> {
        let row = self.rows.get(y as usize).and_then(Option::as_deref);
        let words = row.map_or(&[][..], |row| row).iter().enumerate();
        words.flat_map(move |(index, &word)| {
            set_bits(word).map(move |bit| Pos::new((64 * index + bit) as i32, y))
        })
    }
}

/// The indices of the bits of `word` that are 1, from the lowest.
#[inline]
pub(crate) fn set_bits(word: u64) -> impl Iterator<Item = usize> {
    let without_lowest = |&bits: &u64| Some(bits & bits.wrapping_sub(1));
    let remainders = std::iter::successors(Some(word), without_lowest);
    remainders.take_while(|&bits| bits != 0).map(|bits| bits.trailing_zeros() as usize)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use std::collections::BTreeSet;

    #[test]
    fn it_agrees_with_a_btree_set_and_its_list_stays_short() {
        let (mut set, mut model) = (TileSet::default(), BTreeSet::new());
        let mut random = Random::new(1, 0);
        for _ in 0..40_000 {
            let pos = Pos::new(random.within(0..=Grid::MAX_SIDE - 1), random.within(0..=9) * 7);
            assert_eq!(set.contains(pos), model.contains(&pos));
            if random.below(4) == 0 {
                set.remove(pos);
                model.remove(&pos);
            } else {
                set.insert(pos);
                model.insert(pos);
            }
            assert!(set.len() == model.len() && set.list.len() <= MAX_LISTED);
        }
        for y in 0..70 {
            assert!(set.row(y).eq(model.iter().copied().filter(|pos| pos.y == y)));
        }
        assert!(model.len() > 2 * MAX_LISTED && set.iter().eq(model));
    }

    #[test]
    fn a_copy_of_a_large_set_shares_every_row_that_it_has_not_changed() {
        let mut set = TileSet::default();
        Grid::new(512, 512).places().for_each(|pos| set.insert(Pos::new(pos.y, pos.x)));
        let mut copy = set.clone();
        copy.remove(Pos::new(3, 4));
        let rows = copy.bitmap.as_ref().unwrap().rows.iter().flatten();
        assert_eq!(rows.filter(|row| Arc::strong_count(row) == 2).count(), 511);
        assert!(set.contains(Pos::new(3, 4)) && copy != set);
    }
}
