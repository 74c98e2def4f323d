//! Links that carry what they show in their fragment, so that no server holds anything.
//!
//! A fragment is `#kind=payload`. The payload is text, compressed as zlib, in URL-safe Base64. The
//! checksum of zlib is what tells a link that was cut off.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use strum::{IntoStaticStr, VariantArray};
use yellowline::arcade::Replay;
use yellowline::level::{Level, Moves, Pack, Source, TextError};
use yellowline::rules::Timing;

/// Every browser takes this many characters. Some chats cut a link much sooner.
const LONGEST_PAYLOAD: usize = 60_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    Level(Level),
    Pack(Pack),
    /// The level whose text is the scene's.
    Scene(Level),
    Replay(Level, Moves, Timing),
    Run(Replay),
    Arcade {
        seed: u64,
    },
}

/// The word before the `=`.
#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Cargo {
    Level,
    Pack,
    Scene,
    Replay,
    RealTime,
    Run,
    Arcade,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum LinkFault {
    #[error(
        "it is too large for a link, which holds {LONGEST_PAYLOAD} characters; send it as a file"
    )]
    TooLarge,
    #[error("the link is cut off or damaged; copy all of it, or ask for it again")]
    Damaged,
    #[error("the link holds what this version cannot read ({0})")]
    Unreadable(String),
}

impl From<TextError> for LinkFault {
    fn from(fault: TextError) -> Self {
        Self::Unreadable(fault.cause)
    }
}

impl Link {
    /// The whole link, for the browser build at `site`.
    pub fn address(&self, site: &str) -> Result<String, LinkFault> {
        let (cargo, text) = match self {
            Self::Level(level) => (Cargo::Level, level.to_string()),
            Self::Scene(level) => (Cargo::Scene, level.to_string()),
            Self::Pack(pack) if pack.levels.len() > Pack::MAX_LEVELS => {
                return Err(LinkFault::TooLarge);
            }
            Self::Pack(pack) => (Cargo::Pack, pack.to_string()),
            Self::Replay(level, moves, Timing::Turns) => {
                (Cargo::Replay, format!("{moves}\n{level}"))
            }
            Self::Replay(level, moves, Timing::RealTime) => {
                (Cargo::RealTime, format!("{moves}\n{level}"))
            }
            Self::Run(replay) => {
                (Cargo::Run, serde_json::to_string(replay).expect("it is plain data"))
            }
            // A seed is left for people to read and to change.
            Self::Arcade { seed } => return Ok(format!("{site}#arcade={seed}")),
        };
        // Better squeezing would take seconds on the largest boards.
        let effort = if text.len() < 1 << 16 { 9 } else { 3 };
        let payload = BASE64.encode(compress_to_vec_zlib(text.as_bytes(), effort));
        if payload.len() > LONGEST_PAYLOAD || text.len() > Source::MAX_BYTES {
            return Err(LinkFault::TooLarge);
        }
        // A chat would take a last `-` or `_` for punctuation, and leave it out of the link.
        let end = if payload.ends_with(['-', '_']) { "&0" } else { "" };
        Ok(format!("{site}#{}={payload}{end}", <&str>::from(cargo)))
    }

    /// The first link in `message`, or `None` if it has none.
    pub fn find(message: &str) -> Option<Result<Self, LinkFault>> {
        let (cargo, rest) = message.split('#').skip(1).find_map(|after| {
            let (word, rest) = after.split_at(after.find(|it: char| !it.is_ascii_lowercase())?);
            let cargo = Cargo::VARIANTS.iter().find(|&&it| <&str>::from(it) == word)?;
            Some((*cargo, rest.strip_prefix('=').or(rest.strip_prefix("%3D"))?))
        })?;
        let is_payload = |it: char| it.is_ascii_alphanumeric() || "-_".contains(it);
        Some(Self::read(cargo, rest.split(|it| !is_payload(it)).next().unwrap_or_default()))
    }

    fn read(cargo: Cargo, payload: &str) -> Result<Self, LinkFault> {
        let replay = |timing| -> Result<Self, LinkFault> {
            let text = unpacked(payload)?;
            let (moves, level) = text.split_once('\n').unwrap_or((&text, ""));
            Ok(Self::Replay(level.parse()?, moves.parse()?, timing))
        };
        Ok(match cargo {
            Cargo::Level => Self::Level(unpacked(payload)?.parse()?),
            Cargo::Pack => Self::Pack(unpacked(payload)?.parse()?),
            Cargo::Scene => Self::Scene(unpacked(payload)?.parse()?),
            Cargo::Replay => replay(Timing::Turns)?,
            Cargo::RealTime => replay(Timing::RealTime)?,
            Cargo::Run => Self::Run(
                serde_json::from_str(&unpacked(payload)?)
                    .map_err(|_| LinkFault::Unreadable("no arcade run".into()))?,
            ),
            Cargo::Arcade => {
                Self::Arcade { seed: payload.parse().map_err(|_| LinkFault::Damaged)? }
            }
        })
    }
}

fn unpacked(payload: &str) -> Result<String, LinkFault> {
    if payload.len() > LONGEST_PAYLOAD {
        return Err(LinkFault::TooLarge);
    }
    let packed = BASE64.decode(payload).map_err(|_| LinkFault::Damaged)?;
    let bytes = decompress_to_vec_zlib_with_limit(&packed, Source::MAX_BYTES).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput {
            LinkFault::TooLarge
        } else {
            LinkFault::Damaged
        }
    })?;
    String::from_utf8(bytes).map_err(|_| LinkFault::Damaged)
}
