//! The positions that the solver has been to, packed small.

use crate::rules::{Board, Pos};
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// The tags of locked lines start here, above those of the kinds.
const LOCK: u32 = 64;
const PUSHED: u32 = LOCK - 1;

/// A set of positions: where the pieces stand, and which berries and pits are gone.
///
/// Paths are left out. The prey's next move rebuilds them all, so two states with one position
/// have the same moves ahead of them, and differ only in what waiting does. A charger's locked line
/// outlasts a move, so that and its wind-up are part of the position.
#[derive(Default)]
pub(super) struct Seen {
    /// Every position, end to end: its length, then one word for each piece and cleared tile, and
    /// three for each locked line.
    words: Vec<u32>,
    starts: HashTable<u32>,
}

impl Seen {
    /// Adds the position of `board`, and tells whether it is new.
    pub(super) fn insert(&mut self, board: &Board) -> bool {
        let start = self.words.len();
        let (predators, cleared) = (board.predators(), board.terrain().cleared());
        self.words.extend([0, pack(board.prey(), 0)]);
        self.words.extend(predators.iter().map(|each| pack(each.at(), 1 + each.kind() as u32)));
        self.words.extend(cleared.iter().map(|&pos| pack(pos, 0)));
        self.words.extend(board.terrain().pushed().iter().map(|&pos| pack(pos, PUSHED)));
        for each in predators {
            if let (Some(target), Some(wind_up)) = (each.locked_on(), each.wind_up()) {
                self.words.extend([
                    pack(each.at(), LOCK),
                    pack(target, LOCK + u32::from(wind_up)),
                    pack(each.path().end(), LOCK),
                ]);
            }
        }
        self.words[start] = (self.words.len() - start) as u32;

        let position = |&start: &u32| {
            let rest = &self.words[start as usize..];
            &rest[..rest[0] as usize]
        };
        let hash = |start: &u32| FxBuildHasher.hash_one(position(start));
        let new = start as u32;
        match self.starts.entry(hash(&new), |old| position(old) == position(&new), hash) {
            Entry::Vacant(slot) => _ = slot.insert(new),
            Entry::Occupied(_) => self.words.truncate(start),
        }
        self.words.len() > start
    }

    pub(super) fn len(&self) -> usize {
        self.starts.len()
    }

    pub(super) fn bytes(&self) -> usize {
        // While the table grows, the old one and one of twice its size are both alive.
        size_of_val(&self.words[..]) + 3 * self.starts.allocation_size()
    }
}

/// A side has at most 2,048 tiles, so each axis fits 11 bits.
fn pack(pos: Pos, tag: u32) -> u32 {
    tag << 22 | (pos.y as u32) << 11 | pos.x as u32
}
