//! A puzzle that was left in the middle.

use super::PackId;
use serde::{Deserialize, Serialize};
use yellowline::level::{Level, Moves};
use yellowline::puzzle::Difficulty;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InHand {
    pub level: Level,
    pub moves: Moves,
    /// None for a level that is built in, or played on its own.
    #[serde(alias = "difficulty")]
    pub origin: Option<Origin>,
    /// When it was last played, in nanoseconds since 1970.
    #[serde(default)]
    pub played_at: u64,
}

/// Where a puzzle came from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Pack(PackId),
    /// The puzzle of this day, counted from 1 January 1970.
    Day(u64),
    /// Written as the difficulty alone, which is all that versions 1 and 2 held.
    #[serde(untagged)]
    Endless(Difficulty),
}
