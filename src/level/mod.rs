//! The text formats that people write, save and share: a [`Level`], a [`Pack`] of levels, and a
//! list of [`Moves`].
//!
//! Reading is a pipeline. [`Source`] reads a file, and `encoding` turns its bytes into text.
//! `clean_text` undoes what an e-mail or a web page did to the text, `pack_split` cuts it into
//! levels, and `parse` reads each one. `chat` finds levels in a pasted message, and `map` imports
//! Moving AI maps. All of them work on the lines of `text_line`, which know their place in the
//! file, so that every error has a line and a column. `write` and `board_text` go the other way.

mod board_text;
mod chat;
mod clean_text;
mod encoding;
mod error;
mod glyph;
mod html_escapes;
mod label;
mod map;
mod moves;
mod pack;
mod pack_split;
mod parse;
mod quote_marks;
mod source;
mod text_line;
mod title_check;
mod write;

pub use board_text::{board_rows, board_text, ground_rows};
pub use encoding::{Decoded, decode};
pub use error::{ReadError, TextError, quoted};
pub use glyph::glyph;
pub use label::Label;
pub(crate) use map::is_map;
pub use moves::Moves;
pub use pack::Pack;
pub use source::Source;
pub(crate) use text_line::raw_lines;

use crate::rules::Setup;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

/// A starting position, with its name, tip and speed. It is read with [`str::parse`], and written
/// with [`to_string`](ToString::to_string).
///
/// ```
/// use yellowline::level::Level;
///
/// let level: Level = "name: Short\n@.L>\n".parse()?;
/// assert_eq!(level.name.as_str(), "Short");
/// assert_eq!(level.to_string(), "name: Short\n@.L>\n");
/// # Ok::<(), yellowline::level::TextError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Level {
    /// Its title; empty if it has none.
    pub name: Label,
    /// One line shown in play; empty if it has none.
    pub tip: Label,
    /// The time between ticks in real time.
    pub tick: TickInterval,
    /// The tiles and the pieces.
    pub setup: Setup,
    comments: Arc<[Comment]>,
}

impl Level {
    /// A level with no name and no tip, at the default tick.
    pub fn new(setup: Setup) -> Self {
        let (name, tip) = (Label::default(), Label::default());
        Self { name, tip, tick: TickInterval::default(), setup, comments: Arc::default() }
    }

    /// Replaces this level with `new`, but keeps the old comments if `new` has none.
    pub fn replace_with(&mut self, new: Self) {
        let old = std::mem::replace(self, new);
        if self.comments.is_empty() {
            self.comments = old.comments;
        }
    }

    /// Its comments, line by line, each with its semicolon.
    pub(crate) fn comment_lines(&self) -> impl Iterator<Item = &str> {
        self.comments.iter().flat_map(|comment| comment.text.lines())
    }

    /// This level with its comments replaced by `text`, which goes above everything else.
    pub(crate) fn with_top_comment(self, text: String) -> Self {
        Self { comments: [Comment { above: LineKind::Name, text }].into(), ..self }
    }

    /// Its name, or "Untitled" if it has none.
    pub fn title(&self) -> &str {
        if self.name.is_empty() { "Untitled" } else { self.name.as_str() }
    }
}

/// In JSON a level is an array of the lines of its text, so that a person can read a saved file.
impl From<Level> for Vec<String> {
    fn from(level: Level) -> Self {
        level.to_string().lines().map(String::from).collect()
    }
}

impl TryFrom<Vec<String>> for Level {
    type Error = TextError;

    fn try_from(lines: Vec<String>) -> Result<Self, TextError> {
        lines.join("\n").parse()
    }
}

/// The time between ticks: 10 to 2000 milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TickInterval(u16);

impl TickInterval {
    /// An interval of `millis`, clamped to the range that a level may have.
    pub fn nearest(millis: u16) -> Self {
        Self(millis.clamp(10, 2000))
    }

    /// The interval as a duration.
    pub fn duration(self) -> Duration {
        Duration::from_millis(self.0.into())
    }
}

impl Default for TickInterval {
    fn default() -> Self {
        Self(100)
    }
}

impl FromStr for TickInterval {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let tick = text.trim().parse().ok().map(Self);
        tick.filter(|tick| *tick == Self::nearest(tick.0))
            .ok_or("write a whole number of milliseconds from 10 to 2000, such as 100")
    }
}

impl fmt::Display for TickInterval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A block of `;` lines, kept so that saving a level does not lose it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Comment {
    /// The line that the comment stands above.
    above: LineKind,
    text: String,
}

/// The kinds of line in level text, in the order in which they are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum LineKind {
    Name,
    Tip,
    Tick,
    /// A row of the board, by its index.
    Row(i32),
}

impl LineKind {
    const KEYS: [(&str, Self); 3] =
        [("name", Self::Name), ("tip", Self::Tip), ("tick", Self::Tick)];

    fn from_key(key: &str) -> Option<Self> {
        let (_, kind) = Self::KEYS.into_iter().find(|(name, _)| key.eq_ignore_ascii_case(name))?;
        Some(kind)
    }
}
