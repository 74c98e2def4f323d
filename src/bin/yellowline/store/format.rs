//! What a saved file looks like, in this version and in those before it.
//!
//! Any change to what a file can hold needs a new version, or an older build would call it damaged.
//!
//! Version 2 adds the window's place and the music to the settings, and the top ten and the chase's
//! best to the records. It gives each draft and each puzzle in hand a file of its own;
//! `Store::migrate` moves them there.
//!
//! Version 3 adds the packs, the generated puzzles and the days that are solved, and the pack or day
//! of a puzzle in hand. The workshop's files are in the player's order.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use yellowline::level::{self, Decoded};

const VERSION: u32 = 3;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Versioned<T> {
    version: u32,
    data: T,
}

pub fn encode(data: &impl Serialize) -> serde_json::Result<Vec<u8>> {
    Ok((serde_json::to_string_pretty(&Versioned { version: VERSION, data })? + "\n").into())
}

/// The value in a file's bytes, or what is wrong with the file.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    #[derive(Deserialize)]
    struct Stamped {
        version: u32,
    }
    let damaged = |error: serde_json::Error| format!("is damaged at line {}", error.line());
    let Decoded { text, is_malformed } = level::decode(bytes);
    match serde_json::from_str::<Stamped>(&text).map_err(damaged)?.version {
        _ if is_malformed => Err("is damaged: it is not UTF-8".into()),
        1..=VERSION => {
            serde_json::from_str(&text).map(|file: Versioned<T>| file.data).map_err(damaged)
        }
        0 => Err("is damaged: there is no version 0".into()),
        _ => Err("is from a newer version".into()),
    }
}
