//! A transposition table: the set of positions that a search has already reached.

use crate::rules::{Game, KeyScope, KeyWriter};
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

/// The size of a page of keys. A longer key has a page to itself.
const PAGE_WORDS: usize = 1 << 14;

/// A hash set of position keys. The rules write the keys, so this file knows nothing of pieces.
///
/// The greedy player uses it too. So a change to what counts as one position changes the efforts,
/// and with them the puzzle that each seed generates.
#[derive(Default)]
pub(super) struct TranspositionTable {
    /// The keys, end to end. Unlike one long list, pages fit into the memory that earlier searches
    /// freed.
    pages: Vec<Vec<u32>>,
    page_bytes: u64,
    slots: HashTable<Slot>,
    /// The key that is being looked up.
    key: Vec<u32>,
}

/// An entry of the hash table: where its key starts in the pages. It keeps the key's hash, so that
/// the table can grow without reading the pages.
struct Slot {
    start: u32,
    hash: u32,
}

impl Slot {
    /// The hash repeated to 64 bits, since `HashTable` uses both the low and the high bits.
    fn wide_hash(&self) -> u64 {
        u64::from(self.hash) << 32 | u64::from(self.hash)
    }
}

impl TranspositionTable {
    /// Adds the position of `game`, and returns whether it is new.
    // Inlined so that each caller gets the code for its own `scope` only.
    #[inline(always)]
    pub(super) fn insert(&mut self, game: &Game, scope: KeyScope) -> bool {
        let key = &mut self.key;
        // The first word is the length, so that no stored key is the beginning of another.
        key.clear();
        key.push(0);
        game.write_key(&mut KeyWriter::new(key, scope));
        key[0] = key.len() as u32;
        self.insert_key()
    }

    fn insert_key(&mut self) -> bool {
        let Self { pages, page_bytes, slots, key } = self;
        let mut new = Slot { start: 0, hash: (key.iter().fold(0, mix) >> 32) as u32 };
        let is_same = |&Slot { start, hash }: &Slot| {
            let words = || &pages[start as usize / PAGE_WORDS][start as usize % PAGE_WORDS..];
            hash == new.hash && words().iter().zip(&*key).all(|(old, new)| old == new)
        };
        let Entry::Vacant(entry) = slots.entry(new.wide_hash(), is_same, Slot::wide_hash) else {
            return false;
        };
        if pages.last().is_none_or(|page| page.len() + key.len() > PAGE_WORDS) {
            let words = key.len().max(PAGE_WORDS);
            pages.push(Vec::with_capacity(words));
            *page_bytes += 4 * words as u64;
        }
        let last = pages.len() - 1;
        new.start = (last * PAGE_WORDS + pages[last].len()) as u32;
        pages[last].extend_from_slice(key);
        entry.insert(new);
        true
    }

    pub(super) fn len(&self) -> usize {
        self.slots.len()
    }

    /// The most memory that the table has needed.
    pub(super) fn bytes(&self) -> u64 {
        // The hash table is at most 7/8 full. While it last grew, the old table of half the size
        // was in memory too.
        let places = (self.len() as u64 * 8 / 7).next_power_of_two();
        self.page_bytes + places * (size_of::<Slot>() as u64 + 1) * 3 / 2
    }
}

/// One step of a multiplicative hash. The large odd factor carries every bit into the top half.
fn mix(hash: u64, &word: &u32) -> u64 {
    (hash.rotate_left(26) ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
