//! A puzzle that was left in the middle.

use super::collection::{Attachment, Entry};
use super::format::{self, DecodeError};
use super::{Collection, EntryId, IdentifiedLevel, PackId, PuzzleId};
use serde::{Deserialize, Serialize};
use std::io;
use std::time::Duration;
use yellowline::level::Moves;
use yellowline::puzzle::Difficulty;

/// In tiles. A larger level goes into an attachment, so that a turn rewrites only the moves.
const LARGEST_INLINE_LEVEL: usize = 4096;

/// A level and the turns played on it. The level's type is a parameter so that the same fields
/// describe the file, in which the level may be absent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Position<L = IdentifiedLevel> {
    pub level: L,
    pub moves: Moves,
    /// `None` for a level that is built in, or is played on its own.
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
    /// A generated puzzle. It is written as the difficulty alone, as format version 1 did.
    #[serde(untagged)]
    Endless(Difficulty),
}

impl Position {
    /// A position that is being played at `now`, the time since 1970.
    pub fn new(
        level: IdentifiedLevel,
        moves: Moves,
        origin: Option<Origin>,
        now: Duration,
    ) -> Self {
        Self { level, moves, origin, played_at: now.as_nanos() as u64 }
    }
}

impl<L> Position<L> {
    fn with_level<Other>(&self, level: Other) -> Position<Other> {
        Position {
            level,
            moves: self.moves.clone(),
            origin: self.origin,
            played_at: self.played_at,
        }
    }
}

impl Entry for Position {
    const FOLDER: &str = "in-hand";
    const HAS_HEX_NAMES: bool = true;

    fn covers(&self, other: &Self) -> bool {
        self.level.id == other.level.id && self.moves.0.starts_with(&other.moves.0)
    }

    fn encode(&self, attachment: &Attachment) -> io::Result<Vec<u8>> {
        let is_inline = self.level.level.setup.grid().area() <= LARGEST_INLINE_LEVEL;
        if !is_inline {
            attachment.write_once(&self.level)?;
        }
        Ok(format::encode(&self.with_level(is_inline.then_some(&self.level)))?)
    }

    fn decode(bytes: &[u8], attachment: &Attachment) -> Result<Self, DecodeError> {
        let mut stored: Position<Option<IdentifiedLevel>> = format::decode(bytes)?;
        let level = stored.level.take().map_or_else(|| attachment.read(), Ok)?;
        Ok(stored.with_level(level))
    }
}

impl Collection<Position> {
    /// The position in `puzzle` that was played last. Two copies of the game can leave one each.
    pub fn latest_in(&self, puzzle: &PuzzleId) -> Option<(EntryId, &Position)> {
        let in_puzzle = self.iter().filter(|(_, position)| position.level.id == *puzzle);
        in_puzzle.max_by_key(|(_, position)| position.played_at).map(|(&id, it)| (id, it))
    }
}
