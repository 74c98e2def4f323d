//! What the editor remembers between starts.

use super::FiledLevel;
use super::saved::Contents;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;
use std::num::ParseIntError;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Workshop {
    #[serde(rename = "drafts", skip_serializing)]
    pub(super) drafts_of_version_1: BTreeMap<DraftId, FiledLevel>,
    /// The files of My levels, wherever they are, in the player's order.
    files: Vec<PathBuf>,
}

impl Workshop {
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// Lists `path` last, unless it is listed already or JSON cannot hold it.
    pub fn remember(&mut self, path: PathBuf) {
        if path.to_str().is_some() && !self.files.contains(&path) {
            self.files.push(path);
        }
    }

    pub fn forget(&mut self, path: &Path) {
        self.files.retain(|listed| listed != path);
    }

    /// Lists `order` first. The others stay, since a file may only be out of reach for now.
    pub fn arrange<'a>(&mut self, order: impl Iterator<Item = &'a Path>) {
        let order: Vec<&Path> = order.filter(|path| path.to_str().is_some()).collect();
        let placed: FxHashSet<&Path> = order.iter().copied().collect();
        self.files.retain(|path| !placed.contains(path.as_path()));
        self.files.splice(..0, order.into_iter().map(PathBuf::from));
    }
}

/// When the work was opened. Each editor has its own, so none replaces another's draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct DraftId(u64);

impl DraftId {
    pub fn at(time: Duration) -> Self {
        Self(time.as_nanos() as u64)
    }
}

impl fmt::Display for DraftId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for DraftId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse().map(Self)
    }
}

impl Contents for Workshop {
    const NAME: &'static str = "workshop";

    /// Takes what either has added or forgotten, and the order on disk unless we have changed ours.
    fn merge(&mut self, on_disk: Self, before: &Self) {
        let [ours, theirs, old] =
            [&*self, &on_disk, before].map(|it| it.files.iter().collect::<FxHashSet<_>>());
        let kept: Vec<&PathBuf> = before.files.iter().filter(|path| ours.contains(path)).collect();
        let is_reordered = !self.files.iter().take(kept.len()).eq(kept);
        let [first, second] = if is_reordered { [&*self, &on_disk] } else { [&on_disk, &*self] };
        let mut listed = FxHashSet::default();
        let paths = first.files.iter().chain(&second.files).filter(|path| {
            let is_forgotten =
                old.contains(path) && !(ours.contains(path) && theirs.contains(path));
            !is_forgotten && listed.insert(*path)
        });
        self.files = paths.cloned().collect();
    }
}
