//! The `>` marks that e-mail and chats put before each line.

use super::TextError;
use super::text_line::TextLine;
use std::borrow::Cow;

/// `text` with a blank for each quote mark, so that everything else keeps its line and column.
pub(super) fn unquoted(text: Cow<str>) -> Cow<str> {
    match depth(&text) {
        0 => text,
        depth => {
            text.split_inclusive(['\n', '\r']).map(|it| it.replacen('>', " ", depth)).collect()
        }
    }
}

/// Refuses a line that is quoted more deeply than the rest.
pub(super) fn check_unquoted(line: TextLine) -> Result<(), TextError> {
    if sure_marks(line) == 0 {
        return Ok(());
    }
    let cause = "a quote mark that other lines lack, or a blank after an exit";
    Err(line.fault(0, cause, "quote all lines alike, or remove it"))
}

/// How many marks every line is quoted by. A line of marks alone may be empty, so it has no say.
fn depth(text: &str) -> usize {
    let lines = TextLine::all(text).filter(|line| !line.split_marks().1.text.is_empty());
    let shared = lines.clone().map(|line| line.split_marks().0.matches('>').count()).min();
    shared.min(lines.map(sure_marks).max()).unwrap_or(0)
}

/// How many of the marks that start `line` cannot be exits: a blank, a key or a comment follows.
fn sure_marks(line: TextLine) -> usize {
    let (marks, rest) = line.split_marks();
    let marks = if rest.is_row() { marks.trim_end_matches('>') } else { marks };
    marks.matches('>').count()
}
