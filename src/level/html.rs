//! The escapes that web pages and chat exports put in text.

use super::text_line::TextLine;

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

/// Whether a row or a quote mark holds an escape. One in a value or a comment may be meant as is.
pub(super) fn is_escaped(text: &str) -> bool {
    let rows = TextLine::all(text).map(|line| line.split_marks().1).filter(|line| line.is_row());
    rows.flat_map(|row| row.text.match_indices('&').map(move |(at, _)| &row.text[at..]))
        .any(|rest| opening_escape(rest).is_some())
}

/// The characters that `text` stands for, each with how it is spelled there.
pub(super) fn decode(mut text: &str) -> impl Iterator<Item = (&str, char)> {
    std::iter::from_fn(move || {
        let first = text.chars().next()?;
        let (length, symbol) = opening_escape(text).unwrap_or((first.len_utf8(), first));
        let (spelling, rest) = text.split_at(length);
        text = rest;
        Some((spelling, symbol))
    })
}

/// The length and the meaning of the escape that `text` starts with.
fn opening_escape(text: &str) -> Option<(usize, char)> {
    ESCAPES.into_iter().find_map(|(escape, symbol)| {
        text.get(..escape.len())?.eq_ignore_ascii_case(escape).then_some((escape.len(), symbol))
    })
}
