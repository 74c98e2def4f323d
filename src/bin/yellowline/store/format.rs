//! The JSON of a saved file: `{"version": 4, "data": …}`.
//!
//! Any change to what a file can hold needs a new version, or an older build would call the file
//! damaged. Every earlier version is still read, and `tests/saves` has files of each:
//!
//! - Version 1 kept the drafts in `workshop.json`, and one position in `progress.json`.
//! - Version 2 had no packs, and did not record which solved puzzles were generated.
//! - Version 3 had one best time for the chase at all speeds, and named each position after its
//!   puzzle, so that a puzzle could have only one.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::io::ErrorKind;
use yellowline::level::{self, Decoded};

const VERSION: u32 = 4;

/// A saved file's data, wrapped with the number of its format version.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Versioned<T> {
    version: u32,
    data: T,
}

/// Why a saved file gave no value. It reads as the rest of a sentence that starts with its name.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum DecodeError {
    #[error("cannot be opened: {0}")]
    CannotOpen(ErrorKind),
    #[error("is damaged: {0}")]
    Damaged(String),
    #[error("is from a newer version")]
    TooNew,
}

impl From<serde_json::Error> for DecodeError {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(format!("line {} cannot be read", error.line()))
    }
}

pub fn encode(data: &impl Serialize) -> serde_json::Result<Vec<u8>> {
    Ok((serde_json::to_string_pretty(&Versioned { version: VERSION, data })? + "\n").into())
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, DecodeError> {
    #[derive(Deserialize)]
    struct VersionOnly {
        version: u32,
    }
    let Decoded { text, is_malformed } = level::decode(bytes);
    match serde_json::from_str::<VersionOnly>(&text)?.version {
        _ if is_malformed => Err(DecodeError::Damaged("it is not UTF-8".into())),
        0 => Err(DecodeError::Damaged("there is no version 0".into())),
        1..=VERSION => Ok(serde_json::from_str::<Versioned<T>>(&text)?.data),
        _ => Err(DecodeError::TooNew),
    }
}
