//! What the editor remembers between starts.

use super::FiledLevel;
use super::saved::Contents;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::time::Duration;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Workshop {
    /// Work that has not been saved, oldest first.
    pub drafts: BTreeMap<DraftId, FiledLevel>,
    /// The files that the editor has saved, wherever they are.
    pub files: BTreeSet<PathBuf>,
}

impl Workshop {
    /// Removes a draft, unless another copy of the game has changed it since it was `seen`.
    pub fn discard(&mut self, id: DraftId, seen: &FiledLevel) {
        if self
            .drafts
            .get(&id)
            .is_some_and(|draft| draft.level.to_string() == seen.level.to_string())
        {
            self.drafts.remove(&id);
        }
    }
}

/// When the work was opened. Each editor has its own, so none replaces another's draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DraftId(u64);

impl DraftId {
    pub fn at(time: Duration) -> Self {
        Self(time.as_nanos() as u64)
    }
}

impl Contents for Workshop {
    const NAME: &'static str = "workshop";
}
