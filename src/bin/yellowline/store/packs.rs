//! The packs that the player has opened.

use super::level_file::read;
use super::{KnownLevel, Store, fingerprint, hash};
use crate::platform::Files;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::num::ParseIntError;
use std::path::Path;
use std::str::FromStr;
use yellowline::level::{Label, Level, Pack, ReadError};

const LONGEST_TITLE: usize = 80;

/// Stands for a pack's levels, so that opening them again, from anywhere, adds nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PackId(u64);

impl fmt::Display for PackId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for PackId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse().map(Self)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeptPack {
    pub title: Label,
    /// Its place among the others: a later one has a greater number.
    pub rank: u64,
    /// The fingerprint of its file's path, if it came from one.
    source: Option<String>,
    pub levels: Vec<KnownLevel>,
}

impl KeptPack {
    /// A pack that has no file, and so is called after its first level.
    pub fn unfiled(Pack { levels }: Pack) -> Self {
        let first = levels.first().map_or("", Level::title);
        let first: String = first.chars().take(LONGEST_TITLE).collect();
        let title = match levels.len() {
            0 | 1 => first,
            count => format!("{first} and {} more", count - 1),
        };
        let levels = levels.into_iter().map(KnownLevel::from).collect();
        Self { title: Label::new(&title), rank: 0, source: None, levels }
    }

    pub fn open(files: &dyn Files, path: &Path) -> Result<Self, ReadError> {
        let pack = Self::unfiled(read(files, path)?.pack()?);
        Ok(Self {
            title: Label::new(&path.file_stem().unwrap_or_default().to_string_lossy()),
            source: Some(fingerprint(files.absolute(path).as_os_str().as_encoded_bytes())),
            ..pack
        })
    }

    pub fn pack(&self) -> Pack {
        Pack { levels: self.levels.iter().map(|it| it.level.clone()).collect() }
    }

    /// Comments play no part, since joining files in another way can move them.
    fn id(&self) -> PackId {
        let line = |KnownLevel { level, id }: &KnownLevel| {
            format!("{id}\n{}\n{}\n{}\n", level.name, level.tip, level.tick)
        };
        PackId(hash(self.levels.iter().map(line).collect::<String>().as_bytes()))
    }

    /// Whether it is `old` after some edits, and not just another pack that was put in its file.
    fn is_edition_of(&self, old: &Self) -> bool {
        let shares_a_level = || {
            let ids: FxHashSet<_> = old.levels.iter().map(|it| &it.id).collect();
            self.levels.iter().any(|it| ids.contains(&it.id))
        };
        self.source.is_some() && self.source == old.source && shares_a_level()
    }
}

impl Store {
    /// Keeps `pack` after the others, or in the place of an earlier edition.
    pub fn keep_pack(&mut self, pack: KeptPack) -> PackId {
        let id = pack.id();
        let edition = self.packs.iter().find(|(_, old)| pack.is_edition_of(old));
        let replaced = edition.map(|(&old, _)| old).filter(|&old| old != id);
        let last = self.packs.values().map(|it| it.rank).max().unwrap_or(0);
        let kept = match (self.packs.get(&id), edition) {
            (Some(same), _) if pack.source.is_none() => same.clone(),
            (Some(old), _) | (None, Some((_, old))) => KeptPack { rank: old.rank, ..pack },
            (None, None) => KeptPack { rank: last.saturating_add(1), ..pack },
        };
        self.packs.put(id, kept);
        if let Some(old) = replaced {
            self.remove_pack(old);
        }
        id
    }

    /// Takes a pack off the list. Its solutions stay, and its text goes to the bin.
    pub fn remove_pack(&mut self, id: PackId) -> Option<KeptPack> {
        let pack = self.packs.get(&id)?.clone();
        let copy = self.bin.put_text(pack.pack(), &mut self.outbox);
        self.packs.remove_after(&id, Some(copy));
        Some(pack)
    }
}
