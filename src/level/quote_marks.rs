//! Removes the `>` that an e-mail or a chat puts before each quoted line. `>` is also the exit
//! tile, so a row that starts with an exit must be told from a quoted row.

use super::TextError;
use super::text_line::TextLine;
use std::borrow::Cow;

/// Replaces each quote mark with a space, so that everything else keeps its line and column.
pub(super) fn blank_out(text: Cow<str>) -> Cow<str> {
    match quote_depth(&text) {
        0 => text,
        depth => {
            text.split_inclusive(['\n', '\r']).map(|line| line.replacen('>', " ", depth)).collect()
        }
    }
}

/// Refuses a line that is quoted more deeply than the rest.
pub(super) fn check_no_quote_mark(line: TextLine) -> Result<(), TextError> {
    if certain_quote_marks(line) == 0 {
        return Ok(());
    }
    let cause = "a quote mark that other lines lack, or a blank after an exit";
    Err(line.error_at(0, cause, "quote all lines alike, or remove it"))
}

/// How many levels of quoting the whole text has: the `>` that every line starts with, but no more
/// than some line proves to be quote marks. Lines of only `>` may be quoted empty lines, and are
/// ignored.
fn quote_depth(text: &str) -> usize {
    let lines = TextLine::all(text).filter(|line| !line.split_quote_marks().1.text.is_empty());
    let shared = lines.clone().map(|line| line.split_quote_marks().0.matches('>').count()).min();
    shared.min(lines.map(certain_quote_marks).max()).unwrap_or(0)
}

/// How many `>` at the start of `line` cannot be exits, because a space, a key or a comment follows.
fn certain_quote_marks(line: TextLine) -> usize {
    let (marks, rest) = line.split_quote_marks();
    let marks = if rest.is_row() { marks.trim_end_matches('>') } else { marks };
    marks.matches('>').count()
}
