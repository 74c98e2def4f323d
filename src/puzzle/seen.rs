//! The positions that a search has been to, packed small.

use crate::rules::{Board, Pos, Predator};
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

/// The tag of a pushed crate, above those of the kinds.
const PUSHED: u32 = 63;
/// The tags of paths start here, and add a charger's wind-up.
const SHORT_PATH: u32 = 64;
const LONG_PATH: u32 = 128;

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
    /// Adds the position of `board`, and tells whether it is new.
    pub(super) fn insert(&mut self, board: &Board) -> bool {
        write_position(board, &mut self.position);
        self.insert_written()
    }

    /// As [`Seen::insert`], but positions with other paths count as others.
    pub(super) fn insert_with_paths(&mut self, board: &Board) -> bool {
        write_position(board, &mut self.position);
        for each in board.predators().iter().filter(|it| it.kind().aims_anew()) {
            self.position.extend(path_words(each, 0));
        }
        self.insert_written()
    }

    #[inline]
    fn insert_written(&mut self) -> bool {
        let Self { pages, page_bytes, slots, position } = self;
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

    pub(super) fn len(&self) -> usize {
        self.slots.len()
    }

    pub(super) fn bytes(&self) -> u64 {
        // The table is at most 7/8 full. As it grew, it and one of half its size were both alive.
        let places = (self.len() as u64 * 8 / 7).next_power_of_two();
        self.page_bytes + places * (size_of::<Slot>() as u64 + 1) * 3 / 2
    }
}

/// Room for its length, then a word for each piece and changed tile, and two more for each locked line.
fn write_position(board: &Board, words: &mut Vec<u32>) {
    words.clear();
    words.extend([0, pack(board.prey(), 0)]);
    for each in board.predators() {
        words.push(pack(each.at(), 1 + each.kind() as u32));
        if let Some(wind_up) = each.wind_up() {
            words.extend(path_words(each, wind_up));
        }
    }
    board.terrain().cleared().for_each(|pos| words.push(pack(pos, 0)));
    words.extend(board.terrain().pushed().iter().map(|&pos| pack(pos, PUSHED)));
}

/// Its end and its shape. Many lines have the same tiles, and a short path is told by those alone.
fn path_words(predator: &Predator, wind_up: u8) -> [u32; 2] {
    let path = predator.path();
    if path.len() > u32::BITS as usize {
        let Pos { x, y } = path.span();
        return [
            pack(path.end(), LONG_PATH + u32::from(wind_up)),
            (x as u32) << 16 | y as u32 & 0xffff,
        ];
    }
    let (end, diagonals) = path.clone().fold((predator.at(), 0), |(from, diagonals), to| {
        (to, diagonals << 1 | u32::from(from.x != to.x && from.y != to.y))
    });
    [pack(end, SHORT_PATH + u32::from(wind_up)), diagonals]
}

/// A side has at most 2,048 tiles, so each axis fits 11 bits.
fn pack(pos: Pos, tag: u32) -> u32 {
    tag << 22 | (pos.y as u32) << 11 | pos.x as u32
}

/// Multiplying by a large odd number carries every bit into the top half.
fn mix(hash: u64, &word: &u32) -> u64 {
    (hash.rotate_left(26) ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
