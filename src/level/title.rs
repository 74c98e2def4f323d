//! Telling a title that lacks its `name:` from a first row.

use super::error::quoted;
use super::text_line::TextLine;
use super::{TextError, glyph};

/// Refuses a first line that reads as words rather than as a row of the board below it.
pub(super) fn check_title(first: TextLine, below: &[TextLine]) -> Result<(), TextError> {
    let count = |test: fn(char) -> bool| first.text.chars().filter(|&each| test(each)).count();
    let strangers = count(|symbol| glyph::cell(symbol).is_none());
    let wordy = count(char::is_alphanumeric) > count(|symbol| ".#@*>$".contains(symbol));
    let misfit = below.first().is_some_and(|next| {
        next.width() != first.width() && below.iter().all(|row| row.width() == next.width())
    });
    let (title, cure) = (quoted(first.text), "write name: before it, or ; to make it a comment");
    let looks_like = format!("{title} looks like a title, not a row");
    match strangers {
        0 if wordy && misfit => {
            let cause = format!("{title} is a title, or a row of another length than the rest");
            Err(first.fault(0, cause, format!("even out the rows, or {cure}")))
        }
        0 if is_word(first.text) => {
            Err(first.fault(0, looks_like, format!("{cure}, or write a row in capitals")))
        }
        0 => Ok(()),
        _ if !wordy => Ok(()),
        1 if first.text.contains('@') => Ok(()),
        _ => Err(first.fault(0, looks_like, cure)),
    }
}

/// Such as `Toll`, `Lost...`, `**Lists**`, `Lab2` or `boats`.
fn is_word(line: &str) -> bool {
    let word = line.trim_matches(['.', '#', '*', '>']);
    let [first, second, rest @ ..] = word.as_bytes() else { return false };
    // Two letters in the middle of a line, as in `..Lo..`, are more likely tiles.
    let stands_out = line.starts_with(word) || !rest.is_empty();
    let is_capitalised = first.is_ascii_uppercase() && second.is_ascii_lowercase();
    // A small word with no gate in it, such as `lost`, has always been a row.
    let is_small_word = word == line && first.is_ascii_lowercase() && word.contains(['a', 'b']);
    stands_out && (is_capitalised || is_small_word) && rest.iter().all(u8::is_ascii_alphanumeric)
}
