//! Errors that name the place, the cause and the cure.

use std::io;

/// A fault in level text, a map or moves text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}; {cure}")]
pub struct TextError {
    /// The line, counted from 1.
    pub line: usize,
    /// The character within the line, counted from 1.
    pub column: usize,
    /// What is wrong.
    pub cause: String,
    /// What to do about it.
    pub cure: String,
}

/// Why a file gave no level. `file` is its name, made safe to print.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// It could not be read.
    #[error("{file}: cannot be read: {reason}; check the path and its permissions")]
    Unreadable {
        /// The file's name.
        file: String,
        /// What the system said.
        reason: io::Error,
    },
    /// It is over the size limit.
    #[error("{file}: the file is over the limit of 8 MiB; check that it is a level")]
    TooLarge {
        /// The file's name.
        file: String,
    },
    /// Its text has a fault.
    #[error("{file}:{}:{}: {}; {}", fault.line, fault.column, fault.cause, fault.cure)]
    Text {
        /// The file's name.
        file: String,
        /// The fault.
        fault: TextError,
    },
}

/// A line without the blanks around it, which remembers where it stood.
#[derive(Clone, Copy)]
pub(super) struct TextLine<'a> {
    pub text: &'a str,
    number: usize,
    indent: usize,
}

impl<'a> TextLine<'a> {
    /// The lines of `text` that are not blank. They may end in LF, CRLF or CR.
    pub fn all(text: &'a str) -> impl Iterator<Item = Self> + Clone {
        let text = text.trim_start_matches('\u{feff}');
        let lines = text.lines().flat_map(|line| line.split('\r'));
        lines.zip(1..).filter(|(line, _)| !line.trim().is_empty()).map(|(line, number)| {
            let indent = line.chars().take_while(|blank| blank.is_whitespace()).count();
            Self { text: line.trim(), number, indent }
        })
    }

    /// The last line of `text` that is not blank, to blame for what is missing after it.
    pub fn last(text: &'a str) -> Self {
        Self::all(text).last().unwrap_or(Self { text: "", number: 1, indent: 0 })
    }

    /// Its length in characters.
    pub fn width(self) -> usize {
        self.text.chars().count()
    }

    /// A fault `offset` characters into the line.
    pub fn fault(self, offset: usize, cause: impl ToString, cure: impl ToString) -> TextError {
        let (cause, cure) = (cause.to_string(), cure.to_string());
        TextError { line: self.number, column: self.indent + offset + 1, cause, cure }
    }
}

/// Users' text as it may appear in a message: in quotes, short, and with no terminal escapes.
pub(super) fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let start: String = text.chars().take(LONGEST).collect();
    format!("{:?}", if start.len() < text.len() { start + "…" } else { start })
}
