//! An arcade run that was left in the middle.

use super::Record;
use super::collection::Entry;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UnfinishedRun {
    /// Its moves so far, with the score and the speed.
    pub record: Record,
    /// How long it has been played, not counting pauses.
    pub millis_played: u64,
}

impl Entry for UnfinishedRun {
    const FOLDER: &str = "runs";
}
