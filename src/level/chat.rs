//! Finding the levels in a message.

use super::plain::PlainText;
use super::text_line::TextLine;
use super::{Level, Moves, Pack, TextError, quoting};

impl Pack {
    /// Every level of a message, in order: those that it is, or those in its code fences.
    pub fn from_chat(message: &str) -> Result<Self, TextError> {
        message.parse().or_else(|bare_fault| {
            let message = quoting::unquoted(message.into());
            let mut levels = Vec::new();
            for fence in Fence::all(&message).filter(Fence::is_meant_as_level) {
                levels.extend(fence.pack()?.levels);
                if levels.len() > Self::MAX_LEVELS {
                    return Err(Self::too_long(TextLine::last(fence.before)));
                }
            }
            if levels.is_empty() { Err(bare_fault) } else { Ok(Self { levels }) }
        })
    }
}

impl Level {
    /// The level of a message that holds exactly one.
    pub fn from_chat(message: &str) -> Result<Self, TextError> {
        let [level] = Pack::from_chat(message)?.levels.try_into().map_err(|all: Vec<Self>| {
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

    /// A solution often travels beside its level. Several lines of only `L` and `.` are rows.
    fn is_meant_as_level(&self) -> bool {
        let text = PlainText::new(self.body()).text;
        let is_moves = text.parse::<Moves>().is_ok()
            && (text.contains(['U', 'D', 'R', 'u', 'd', 'r']) || text.trim().lines().count() == 1);
        !is_moves && !text.trim().is_empty()
    }

    /// The first line may name a language, or may be the level's first line already.
    fn body(&self) -> &'a str {
        let (first, rest) = self.code.split_at(self.code.find(['\n', '\r']).unwrap_or(0));
        let is_language = first.trim().chars().all(|symbol| symbol.is_ascii_lowercase());
        if is_language { rest } else { self.code }
    }

    fn pack(&self) -> Result<Pack, TextError> {
        self.body().parse().map_err(|fault| TextLine::last(self.before).followed_by(fault))
    }
}
