//! Decodes HTML escapes. A level copied from a web page or a chat export often has `&gt;` for
//! its exit.

use super::text_line::TextLine;

/// The escapes that the format allows. A full HTML decoder would change more of a level's name.
const ESCAPES: [(&str, char); 11] = [
    ("&gt;", '>'),
    ("&#62;", '>'),
    ("&#x3e;", '>'),
    ("&lt;", '<'),
    ("&amp;", '&'),
    ("&quot;", '"'),
    ("&#34;", '"'),
    ("&apos;", '\''),
    ("&#39;", '\''),
    ("&#x27;", '\''),
    ("&nbsp;", ' '),
];

/// Whether `text` needs decoding: a row or a quote mark holds an escape. An escape in a name or a
/// comment is no proof, since the author may have typed it.
pub(super) fn is_escaped(text: &str) -> bool {
    let rows =
        TextLine::all(text).map(|line| line.split_quote_marks().1).filter(|line| line.is_row());
    rows.flat_map(|row| row.text.match_indices('&').map(move |(at, _)| &row.text[at..]))
        .any(|rest| escape_at_start(rest).is_some())
}

/// Each character of the decoded text, with the part of `text` that it came from.
pub(super) fn decode(mut text: &str) -> impl Iterator<Item = (&str, char)> {
    std::iter::from_fn(move || {
        let first = text.chars().next()?;
        let (length, symbol) = escape_at_start(text).unwrap_or((first.len_utf8(), first));
        let (spelling, rest) = text.split_at(length);
        text = rest;
        Some((spelling, symbol))
    })
}

/// The length in bytes, and the decoded character, of the escape that `text` starts with.
fn escape_at_start(text: &str) -> Option<(usize, char)> {
    ESCAPES.into_iter().find_map(|(escape, symbol)| {
        text.get(..escape.len())?.eq_ignore_ascii_case(escape).then_some((escape.len(), symbol))
    })
}
