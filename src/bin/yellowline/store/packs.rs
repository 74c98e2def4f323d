//! The packs that the user has opened, which the list of puzzles shows as chapters.

use super::collection::Entry;
use super::level_file::read_source;
use super::{Collection, EntryId, IdentifiedLevel, hash, hex_hash};
use crate::platform::Files;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use std::path::Path;
use yellowline::level::{Label, Level, Pack, ReadError};

/// In characters.
const LONGEST_TITLE: usize = 80;

/// A pack's id is a hash of its levels, so that opening the same levels again adds nothing.
pub type PackId = EntryId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedPack {
    pub title: Label,
    /// Its place in the list: a later pack has a greater number.
    pub rank: u64,
    /// A hash of the path of its file, if it came from one.
    #[serde(rename = "source")]
    path_hash: Option<String>,
    pub levels: Vec<IdentifiedLevel>,
}

impl SavedPack {
    /// A pack that has no file. It is called after its first level.
    pub fn without_file(Pack { levels }: Pack) -> Self {
        let first = levels.first().map_or("", Level::title);
        let first: String = first.chars().take(LONGEST_TITLE).collect();
        let title = match levels.len() {
            0 | 1 => first,
            count => format!("{first} and {} more", count - 1),
        };
        let levels = levels.into_iter().map(IdentifiedLevel::from).collect();
        Self { title: Label::new(&title), rank: 0, path_hash: None, levels }
    }

    /// A pack that was read from `path`. It is called after that file.
    pub fn from_file(pack: Pack, path: &Path) -> Self {
        Self {
            title: Label::new(&path.file_stem().unwrap_or_default().to_string_lossy()),
            path_hash: Some(hex_hash(path.as_os_str().as_encoded_bytes())),
            ..Self::without_file(pack)
        }
    }

    pub fn open(files: &dyn Files, path: &Path) -> Result<Self, ReadError> {
        Ok(Self::from_file(read_source(files, path)?.pack()?, &files.absolute(path)))
    }

    pub fn pack(&self) -> Pack {
        Pack { levels: self.levels.iter().map(|it| it.level.clone()).collect() }
    }

    /// Comments are left out of the id, since joining the same files in another way can move them.
    fn id(&self) -> PackId {
        let line = |IdentifiedLevel { level, id }: &IdentifiedLevel| {
            format!("{id}\n{}\n{}\n{}\n", level.name, level.tip, level.tick)
        };
        EntryId(hash(self.levels.iter().map(line).collect::<String>().as_bytes()))
    }

    /// Whether it is `old` after some edits, and not just another pack with the same file name.
    fn is_edited_version_of(&self, old: &Self) -> bool {
        let shares_a_level = || {
            let ids: FxHashSet<_> = old.levels.iter().map(|it| &it.id).collect();
            self.levels.iter().any(|it| ids.contains(&it.id))
        };
        self.path_hash.is_some() && self.path_hash == old.path_hash && shares_a_level()
    }
}

impl Entry for SavedPack {
    const FOLDER: &str = "packs";

    fn trash_text(&self) -> Option<Pack> {
        Some(self.pack())
    }

    /// Two packs with one id have the same levels, and differ only in title and rank.
    fn covers(&self, _other: &Self) -> bool {
        true
    }
}

impl Collection<SavedPack> {
    /// Adds `pack` after the others, or in the place of an earlier edition of it.
    pub fn add_pack(&mut self, pack: SavedPack) -> PackId {
        let id = pack.id();
        let earlier_version = self.iter().find(|(_, old)| pack.is_edited_version_of(old));
        let replaced = earlier_version.map(|(&old, _)| old).filter(|&old| old != id);
        let last_rank = self.values().map(|it| it.rank).max().unwrap_or(0);
        let saved = match (self.get(&id), earlier_version) {
            (Some(same), _) if pack.path_hash.is_none() => same.clone(),
            (Some(old), _) | (None, Some((_, old))) => SavedPack { rank: old.rank, ..pack },
            (None, None) => SavedPack { rank: last_rank.saturating_add(1), ..pack },
        };
        self.put(id, saved);
        if let Some(old) = replaced {
            self.delete(old);
        }
        id
    }
}
