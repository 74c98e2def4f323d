//! Finding the levels in a message.

use super::plain::PlainText;
use super::text_line::TextLine;
use super::{Level, Moves, TextError, quoting};

impl Level {
    /// Every level of a message, in order: the one that it is, or those in its code fences. There
    /// is at least one.
    pub fn all_from_chat(message: &str) -> Result<Vec<Self>, TextError> {
        message.parse().map(|level| vec![level]).or_else(|bare_fault| {
            let message = quoting::unquoted(message.into());
            let fences = Fence::all(&message).filter(Fence::is_meant_as_level);
            let levels: Vec<Self> = fences.map(|fence| fence.level()).collect::<Result<_, _>>()?;
            if levels.is_empty() { Err(bare_fault) } else { Ok(levels) }
        })
    }

    /// The level of a message that holds exactly one.
    pub fn from_chat(message: &str) -> Result<Self, TextError> {
        let [level] = Self::all_from_chat(message)?.try_into().map_err(|all: Vec<Self>| {
            let cause = format!("the message holds {} levels", all.len());
            TextLine::last(message).fault(0, cause, "copy one at a time")
        })?;
        Ok(level)
    }
}

/// A code fence. One that is never closed runs to the end of the message.
struct Fence<'a> {
    /// The message up to where `code` starts.
    before: &'a str,
    code: &'a str,
}

impl<'a> Fence<'a> {
    fn all(message: &'a str) -> impl Iterator<Item = Self> {
        let mut rest = message;
        std::iter::from_fn(move || {
            let opening = rest.as_bytes().windows(3).position(|it| it == b"```" || it == b"~~~")?;
            let symbol = char::from(rest.as_bytes()[opening]);
            let inside = rest[opening..].trim_start_matches(symbol);
            let marker = &rest[opening..rest.len() - inside.len()];
            let (code, after) = inside.split_once(marker).unwrap_or((inside, ""));
            rest = after.trim_start_matches(symbol);
            Some(Self { before: &message[..message.len() - inside.len()], code })
        })
    }

    /// A solution often travels beside its level, and no row has these letters.
    fn is_meant_as_level(&self) -> bool {
        let text = PlainText::new(self.body()).text;
        let is_moves =
            text.parse::<Moves>().is_ok() && text.contains(['U', 'D', 'R', 'u', 'd', 'r']);
        !is_moves && !text.trim().is_empty()
    }

    /// The first line may name a language, or may be the level's first line already.
    fn body(&self) -> &'a str {
        let (first, rest) = self.code.split_at(self.code.find(['\n', '\r']).unwrap_or(0));
        let is_language = first.trim().chars().all(|symbol| symbol.is_ascii_lowercase());
        if is_language { rest } else { self.code }
    }

    fn level(&self) -> Result<Level, TextError> {
        self.body().parse().map_err(|fault| TextLine::last(self.before).followed_by(fault))
    }
}
