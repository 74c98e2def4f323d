//! Finds the levels in a pasted message, which may have them in Markdown code fences.

use super::clean_text::CleanText;
use super::text_line::TextLine;
use super::{Level, Moves, Pack, TextError, quote_marks};

impl Pack {
    /// The levels in `message`. It is read as level text if it can be, and otherwise the levels in
    /// its code fences are taken in order.
    pub fn from_chat(message: &str) -> Result<Self, TextError> {
        message.parse().or_else(|unfenced_error| {
            let message = quote_marks::blank_out(message.into());
            let mut levels = Vec::new();
            for fence in CodeFence::all(&message).filter(CodeFence::is_meant_as_level) {
                levels.extend(fence.pack()?.levels);
                if levels.len() > Self::MAX_LEVELS {
                    return Err(Self::too_many_levels_error(TextLine::last(fence.before)));
                }
            }
            if levels.is_empty() { Err(unfenced_error) } else { Ok(Self { levels }) }
        })
    }
}

impl Level {
    /// The level of a message that holds exactly one.
    pub fn from_chat(message: &str) -> Result<Self, TextError> {
        let [level] = Pack::from_chat(message)?.levels.try_into().map_err(|all: Vec<Self>| {
            let cause = format!("the message holds {} levels", all.len());
            TextLine::last(message).error_at(0, cause, "copy one at a time")
        })?;
        Ok(level)
    }
}

/// A code fence. One that is never closed runs to the end of the message.
struct CodeFence<'a> {
    /// The message up to where `code` starts.
    before: &'a str,
    code: &'a str,
}

impl<'a> CodeFence<'a> {
    fn all(message: &'a str) -> impl Iterator<Item = Self> {
        let mut rest = message;
        let is_marker = |bytes: &[u8]| bytes == b"```" || bytes == b"~~~";
        std::iter::from_fn(move || {
            let opening = rest.as_bytes().windows(3).position(is_marker)?;
            let symbol = char::from(rest.as_bytes()[opening]);
            let inside = rest[opening..].trim_start_matches(symbol);
            let marker = &rest[opening..rest.len() - inside.len()];
            let (code, after) = inside.split_once(marker).unwrap_or((inside, ""));
            rest = after.trim_start_matches(symbol);
            Some(Self { before: &message[..message.len() - inside.len()], code })
        })
    }

    /// False for a fence that is empty or holds moves, since people paste a solution beside its
    /// level. `L` and `.` are both moves and tiles, so several lines of only those count as rows.
    fn is_meant_as_level(&self) -> bool {
        let text = CleanText::new(self.body()).text;
        let is_moves = text.parse::<Moves>().is_ok()
            && (text.contains(['U', 'D', 'R', 'u', 'd', 'r']) || text.trim().lines().count() == 1);
        !is_moves && !text.trim().is_empty()
    }

    /// The code without the language tag that may follow the opening marker, such as `text`.
    fn body(&self) -> &'a str {
        let (first, rest) = self.code.split_at(self.code.find(['\n', '\r']).unwrap_or(0));
        let is_language = first.trim().chars().all(|symbol| symbol.is_ascii_lowercase());
        if is_language { rest } else { self.code }
    }

    fn pack(&self) -> Result<Pack, TextError> {
        self.body().parse().map_err(|error| TextLine::last(self.before).shift_error(error))
    }
}
