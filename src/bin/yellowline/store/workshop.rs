//! What the editor remembers between starts.

use super::FiledLevel;
use super::saved::Contents;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::num::ParseIntError;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Workshop {
    #[serde(rename = "drafts", skip_serializing)]
    pub(super) drafts_of_version_1: BTreeMap<DraftId, FiledLevel>,
    /// The files that the editor has saved, wherever they are.
    pub files: BTreeSet<PathBuf>,
}

/// When the work was opened. Each editor has its own, so none replaces another's draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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

    fn merge(&mut self, on_disk: Self, _before: &Self) {
        self.files.extend(on_disk.files);
    }
}
