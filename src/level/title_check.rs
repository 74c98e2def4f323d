//! Catches a title that was written without `name:`.
//!
//! Many letters are tiles, so a title such as `Lost` above a board four tiles wide would otherwise
//! be read, without any error, as a row of three predators and a pit.

use super::error::quoted;
use super::text_line::TextLine;
use super::{TextError, glyph};

/// Refuses a first line that reads as words rather than as a row of the board below it.
pub(super) fn check_not_title(first: TextLine, below: &[TextLine]) -> Result<(), TextError> {
    let count = |test: fn(char) -> bool| first.text.chars().filter(|&symbol| test(symbol)).count();
    let unknown_tiles = count(|symbol| glyph::parse_cell(symbol).is_none());
    let is_mostly_letters =
        count(char::is_alphanumeric) > count(|symbol| ".#@*>$".contains(symbol));
    let has_odd_width = below.first().is_some_and(|next| {
        next.width() != first.width() && below.iter().all(|row| row.width() == next.width())
    });
    let (title, advice) = (quoted(first.text), "write name: before it, or ; to make it a comment");
    let looks_like_title = format!("{title} looks like a title, not a row");
    match unknown_tiles {
        0 if is_mostly_letters && has_odd_width => {
            let cause = format!("{title} is a title, or a row of another length than the rest");
            Err(first.error_at(0, cause, format!("even out the rows, or {advice}")))
        }
        0 if looks_like_word(first.text) => Err(first.error_at(
            0,
            looks_like_title,
            format!("{advice}, or write a row in capitals"),
        )),
        0 => Ok(()),
        _ if !is_mostly_letters => Ok(()),
        // One unknown character in the prey's row is more likely a typing mistake.
        1 if first.text.contains('@') => Ok(()),
        _ => Err(first.error_at(0, looks_like_title, advice)),
    }
}

/// Whether a line of valid tiles reads as one word, such as `Toll`, `Lost...`, `**Lists**`, `Lab2`
/// or `boats`.
fn looks_like_word(line: &str) -> bool {
    let word = line.trim_matches(['.', '#', '*', '>']);
    let [first, second, rest @ ..] = word.as_bytes() else { return false };
    // Two letters in the middle of a line, as in `..Lo..`, are more likely tiles.
    let stands_out = line.starts_with(word) || !rest.is_empty();
    let is_capitalised = first.is_ascii_uppercase() && second.is_ascii_lowercase();
    // The format says that a lower-case word is a row, such as `lost`, unless it has a gate in it.
    let is_lower_case_word =
        word == line && first.is_ascii_lowercase() && word.contains(['a', 'b']);
    stands_out
        && (is_capitalised || is_lower_case_word)
        && rest.iter().all(u8::is_ascii_alphanumeric)
}
