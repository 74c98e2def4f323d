//! What progress knows a level by.

use super::fingerprint;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;
use yellowline::level::Level;

/// Stands for a level's rows alone, so that renaming or reordering levels loses no progress.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PuzzleId(String);

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for PuzzleId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(|_| Self(text.into()))
    }
}

impl PuzzleId {
    pub fn of(level: &Level) -> Self {
        Self(fingerprint(Level::new(level.setup.clone()).to_string().as_bytes()))
    }
}

/// A level with its id, which takes a pass over the whole board to find.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Level", into = "Level")]
pub struct KnownLevel {
    pub level: Level,
    pub id: PuzzleId,
}

impl From<Level> for KnownLevel {
    fn from(level: Level) -> Self {
        Self { id: PuzzleId::of(&level), level }
    }
}

impl From<KnownLevel> for Level {
    fn from(known: KnownLevel) -> Self {
        known.level
    }
}
