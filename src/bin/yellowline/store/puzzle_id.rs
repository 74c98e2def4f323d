//! The id under which a puzzle's solution and positions are stored.

use super::hex_hash;
use serde::{Deserialize, Serialize};
use std::fmt;
use yellowline::level::Level;

/// A hash of a level's rows alone, so that renaming or reordering levels loses no progress.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PuzzleId(String);

impl PuzzleId {
    pub fn of(level: &Level) -> Self {
        Self(hex_hash(Level::new(level.setup.clone()).to_string().as_bytes()))
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A level with its id cached, since computing the id reads the whole board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Level", into = "Level")]
pub struct IdentifiedLevel {
    pub id: PuzzleId,
    pub level: Level,
}

impl From<Level> for IdentifiedLevel {
    fn from(level: Level) -> Self {
        Self { id: PuzzleId::of(&level), level }
    }
}

impl From<IdentifiedLevel> for Level {
    fn from(identified: IdentifiedLevel) -> Self {
        identified.level
    }
}
