//! The files that My levels lists, in the user's order.

use super::merged_file::Merge;
use super::{EntryId, LevelWithFile};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The paths of the level files that My levels lists.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LevelList {
    /// They stay in this file until they have been written to files of their own.
    #[serde(rename = "drafts", skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) version_1_drafts: BTreeMap<EntryId, LevelWithFile>,
    /// They may be in any folder.
    files: Vec<PathBuf>,
}

impl LevelList {
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// Adds `path` at the end, unless it is listed already or JSON cannot hold it.
    pub fn add(&mut self, path: PathBuf) {
        if path.to_str().is_some() && !self.files.contains(&path) {
            self.files.push(path);
        }
    }

    pub fn remove(&mut self, path: &Path) {
        self.files.retain(|listed| listed != path);
    }

    /// Puts `order` at the front. Other paths stay, since their drive may only be unplugged.
    pub fn reorder<'a>(&mut self, order: impl Iterator<Item = &'a Path>) {
        let order: Vec<&Path> = order.filter(|path| path.to_str().is_some()).collect();
        let placed: FxHashSet<&Path> = order.iter().copied().collect();
        self.files.retain(|path| !placed.contains(path.as_path()));
        self.files.splice(..0, order.into_iter().map(PathBuf::from));
    }
}

impl Merge for LevelList {
    const FILE: &str = "workshop";

    /// Takes what either side has added or removed. Their order wins unless we have changed ours.
    fn merge(&mut self, theirs: Self, base: &Self) {
        let [in_ours, in_theirs, in_base] =
            [&*self, &theirs, base].map(|list| list.files.iter().collect::<FxHashSet<_>>());
        let old_order: Vec<&PathBuf> =
            base.files.iter().filter(|it| in_ours.contains(it)).collect();
        let is_reordered = !self.files.iter().take(old_order.len()).eq(old_order);
        let [first, second] = if is_reordered { [&*self, &theirs] } else { [&theirs, &*self] };
        let mut listed = FxHashSet::default();
        let paths = first.files.iter().chain(&second.files).filter(|path| {
            let is_removed =
                in_base.contains(path) && !(in_ours.contains(path) && in_theirs.contains(path));
            !is_removed && listed.insert(*path)
        });
        self.files = paths.cloned().collect();
    }
}
