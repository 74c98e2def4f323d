//! The positions that a search has been to, packed small.

use crate::rules::{Game, KeyScope, KeyWriter};
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

/// The words in a page. A longer position has a page to itself.
const PAGE: usize = 1 << 14;

/// A set of positions: where the pieces and crates stand, and which berries and pits are gone.
///
/// Paths are left out. The prey's next move rebuilds them all, so two states with one position
/// have the same moves ahead of them, and differ only in what waiting does. A charger's locked line
/// outlasts a move, so that and its wind-up are part of the position.
///
/// The planless player goes by it too, so what counts as one position decides the seeds' puzzles.
#[derive(Default)]
pub(super) struct Seen {
    /// Every position, end to end. Unlike one long list, pages fit into the memory that earlier
    /// searches gave back.
    pages: Vec<Vec<u32>>,
    page_bytes: u64,
    slots: HashTable<Slot>,
    /// The position that is being looked up.
    position: Vec<u32>,
    was_key_partial: bool,
}

/// Where a position starts in the pages. With its hash at hand, the table can grow without them.
struct Slot {
    start: u32,
    hash: u32,
}

impl Slot {
    /// The table reads both ends of a hash.
    fn wide_hash(&self) -> u64 {
        u64::from(self.hash) << 32 | u64::from(self.hash)
    }
}

impl Seen {
    /// Adds the position of `game`, and returns whether it is new.
    pub(super) fn insert(&mut self, game: &Game, scope: KeyScope) -> bool {
        let Self { pages, page_bytes, slots, position, was_key_partial } = self;
        // The first word is the length, so that no stored key is the beginning of another.
        position.clear();
        position.push(0);
        let mut writer = KeyWriter::new(position, scope);
        game.write_key(&mut writer);
        *was_key_partial = writer.is_partial();
        position[0] = position.len() as u32;
        let mut new = Slot { start: 0, hash: (position.iter().fold(0, mix) >> 32) as u32 };
        let is_same = |&Slot { start, hash }: &Slot| {
            let words = || &pages[start as usize / PAGE][start as usize % PAGE..];
            hash == new.hash && words().iter().zip(&*position).all(|(old, new)| old == new)
        };
        let Entry::Vacant(vacancy) = slots.entry(new.wide_hash(), is_same, Slot::wide_hash) else {
            return false;
        };
        if pages.last().is_none_or(|page| page.len() + position.len() > PAGE) {
            let words = position.len().max(PAGE);
            pages.push(Vec::with_capacity(words));
            *page_bytes += 4 * words as u64;
        }
        let last = pages.len() - 1;
        new.start = (last * PAGE + pages[last].len()) as u32;
        pages[last].extend_from_slice(position);
        vacancy.insert(new);
        true
    }

    /// Whether the key of the latest [insert](Self::insert) left out any state of its game.
    pub(super) fn was_key_partial(&self) -> bool {
        self.was_key_partial
    }

    pub(super) fn len(&self) -> usize {
        self.slots.len()
    }

    pub(super) fn bytes(&self) -> u64 {
        // The table is at most 7/8 full. As it grew, it and one of half its size were both alive.
        let places = (self.len() as u64 * 8 / 7).next_power_of_two();
        self.page_bytes + places * (size_of::<Slot>() as u64 + 1) * 3 / 2
    }
}

/// Multiplying by a large odd number carries every bit into the top half.
fn mix(hash: u64, &word: &u32) -> u64 {
    (hash.rotate_left(26) ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
