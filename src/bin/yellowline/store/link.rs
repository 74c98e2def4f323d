//! Links that share a level, a pack, a scene, a replay or an arcade seed.
//!
//! All of the content is in the URL's fragment, `#kind=payload`, so no server stores or sees it.
//! The payload is text that is compressed with zlib, whose checksum reveals a link that was cut
//! off. It is then written in letters and digits alone, because chat programs take `_` and `-` for
//! markup or punctuation, and escape or trim them. Release 2.0 wrote plain URL-safe Base64, which
//! has both. Its links are still read.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use strum::{IntoStaticStr, VariantArray};
use yellowline::arcade::Replay;
use yellowline::level::{Level, Moves, Pack, Source, TextError};
use yellowline::play::Speed;
use yellowline::rules::Timing;

/// The most Base64 characters in a payload. Every browser takes this many; some chats take fewer.
const MAX_PAYLOAD: usize = 60_000;

/// Opens a payload of letters and digits. The Base64 of a zlib header never starts with a digit.
const FORMAT_MARK: char = '2';
/// In such a payload, this letter and the digit `n` stand for the Base64 character `ESCAPED[n]`.
const ESCAPE: char = 'Z';
const ESCAPED: [char; 3] = [ESCAPE, '-', '_'];

/// A seed stays readable, between these two words. If the second is missing, the link was cut off.
const SEED_START: &str = "seed";
const SEED_END: &str = "end";

/// What a link carries.
#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    Level(Level),
    Pack(Pack),
    /// A Lab scene, as the level whose text is the scene's text.
    Scene(Level),
    /// Moves on one level.
    Replay(Level, Moves, Timing),
    /// An arcade run to watch, with its [speed](Replay::speed) if that is known.
    Run(Replay),
    /// An arcade run to play.
    Arcade {
        seed: u64,
    },
    /// The opening chase.
    Chase,
}

/// The word between the `#` and the `=`.
#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Kind {
    Level,
    Pack,
    Scene,
    Replay,
    RealTime,
    Run,
    Arcade,
    Chase,
}

/// Why a link cannot be made or read.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum LinkError {
    #[error(
        "it is too large for a link, which holds about {MAX_PAYLOAD} characters; send it as a file"
    )]
    TooLarge,
    #[error("the link is cut off or damaged; copy all of it, or ask for it again")]
    Damaged,
    #[error("the link holds what this version cannot read ({0})")]
    Unreadable(String),
}

impl From<TextError> for LinkError {
    fn from(fault: TextError) -> Self {
        Self::Unreadable(fault.cause)
    }
}

impl Link {
    /// The whole URL, for the browser build that is hosted at `site`.
    pub fn address(&self, site: &str) -> Result<String, LinkError> {
        let (kind, payload) = match self {
            Self::Level(level) => (Kind::Level, encode(&level.to_string())?),
            Self::Scene(level) => (Kind::Scene, encode(&level.to_string())?),
            Self::Pack(pack) if pack.levels.len() > Pack::MAX_LEVELS => {
                return Err(LinkError::TooLarge);
            }
            Self::Pack(pack) => (Kind::Pack, encode(&pack.to_string())?),
            Self::Replay(level, moves, timing) => {
                let kind = if *timing == Timing::Turns { Kind::Replay } else { Kind::RealTime };
                (kind, encode(&format!("{moves}\n{level}"))?)
            }
            Self::Run(replay) => (Kind::Run, encode(&write_run(replay))?),
            Self::Arcade { seed } => (Kind::Arcade, format!("{SEED_START}{seed}{SEED_END}")),
            Self::Chase => (Kind::Chase, "free".into()),
        };
        Ok(format!("{site}#{}={payload}", <&str>::from(kind)))
    }

    /// The first link in `message`, or `None` if it has none.
    pub fn find(message: &str) -> Option<Result<Self, LinkError>> {
        // Markdown escapes punctuation with a backslash, which a browser may percent-encode.
        let message = message.replace("%5C", "").replace('\\', "");
        let (kind, rest) = message.split('#').skip(1).find_map(|after| {
            let (word, rest) = after.split_at(after.find(|it: char| !it.is_ascii_lowercase())?);
            let kind = Kind::VARIANTS.iter().find(|&&kind| <&str>::from(kind) == word)?;
            Some((*kind, rest.strip_prefix('=').or(rest.strip_prefix("%3D"))?))
        })?;
        Some(Self::read(kind, rest))
    }

    /// `rest` starts with the payload, and may go on with other text.
    fn read(kind: Kind, rest: &str) -> Result<Self, LinkError> {
        let read_replay = |timing| -> Result<Self, LinkError> {
            let text = decode(rest)?;
            let (moves, level) = text.split_once('\n').unwrap_or((&text, ""));
            Ok(Self::Replay(level.parse()?, moves.parse()?, timing))
        };
        Ok(match kind {
            Kind::Level => Self::Level(decode(rest)?.parse()?),
            Kind::Pack => Self::Pack(decode(rest)?.parse()?),
            Kind::Scene => Self::Scene(decode(rest)?.parse()?),
            Kind::Replay => read_replay(Timing::Turns)?,
            Kind::RealTime => read_replay(Timing::RealTime)?,
            Kind::Run => Self::Run(
                read_run(&decode(rest)?).ok_or(LinkError::Unreadable("no arcade run".into()))?,
            ),
            Kind::Arcade => Self::Arcade { seed: read_seed(rest).ok_or(LinkError::Damaged)? },
            Kind::Chase => Self::Chase,
        })
    }
}

/// A line with the speed, such as `50%`, if that is known; and then the replay as JSON.
fn write_run(replay: &Replay) -> String {
    let json = serde_json::to_string(replay).expect("a replay is plain data");
    replay.speed().map(|speed| format!("{speed}\n")).unwrap_or_default() + &json
}

fn read_run(text: &str) -> Option<Replay> {
    let Some((percent, json)) = text.split_once("%\n") else {
        return serde_json::from_str(text).ok();
    };
    let speed = Speed::try_from(percent.parse::<u16>().ok()?).ok()?;
    Some(serde_json::from_str::<Replay>(json).ok()?.played_at(speed))
}

/// Bare digits are a seed too: 2.0 wrote them, and people type them.
fn read_seed(rest: &str) -> Option<u64> {
    let word = leading(rest, char::is_ascii_alphanumeric);
    match word.strip_prefix(SEED_START) {
        Some(digits_and_end) => digits_and_end.strip_suffix(SEED_END)?.parse().ok(),
        None => word.parse().ok(),
    }
}

/// `text` as a payload of letters and digits.
fn encode(text: &str) -> Result<String, LinkError> {
    // The best compression would take seconds on the largest boards.
    let effort = if text.len() < 1 << 16 { 9 } else { 3 };
    let base64 = BASE64.encode(compress_to_vec_zlib(text.as_bytes(), effort));
    if base64.len() > MAX_PAYLOAD || text.len() > Source::MAX_BYTES {
        return Err(LinkError::TooLarge);
    }
    let mut payload = String::from(FORMAT_MARK);
    for symbol in base64.chars() {
        match ESCAPED.iter().position(|&escaped| escaped == symbol) {
            Some(digit) => payload += &format!("{ESCAPE}{digit}"),
            None => payload.push(symbol),
        }
    }
    Ok(payload)
}

/// The text in the payload that `rest` starts with, in either format.
fn decode(rest: &str) -> Result<String, LinkError> {
    let base64 = match rest.strip_prefix(FORMAT_MARK) {
        Some(rest) => {
            unescape(leading(rest, char::is_ascii_alphanumeric)).ok_or(LinkError::Damaged)?
        }
        None => leading(rest, |it| it.is_ascii_alphanumeric() || ESCAPED.contains(it)).into(),
    };
    if base64.len() > MAX_PAYLOAD {
        return Err(LinkError::TooLarge);
    }
    let compressed = BASE64.decode(base64).map_err(|_| LinkError::Damaged)?;
    let bytes = decompress_to_vec_zlib_with_limit(&compressed, Source::MAX_BYTES);
    let bytes = bytes.map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => LinkError::TooLarge,
        _ => LinkError::Damaged,
    })?;
    String::from_utf8(bytes).map_err(|_| LinkError::Damaged)
}

fn unescape(payload: &str) -> Option<String> {
    let (mut symbols, mut base64) = (payload.chars(), String::new());
    while let Some(symbol) = symbols.next() {
        base64.push(match symbol {
            ESCAPE => *ESCAPED.get(symbols.next()?.to_digit(10)? as usize)?,
            plain => plain,
        });
    }
    Some(base64)
}

/// The start of `text`, up to the first character that does not `belong`.
fn leading(text: &str, belongs: impl Fn(&char) -> bool) -> &str {
    text.split(|it| !belongs(&it)).next().unwrap_or_default()
}
