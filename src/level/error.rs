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

/// Users' text as it may appear in a message: in quotes, short, and with no terminal escapes.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let start: String = text.chars().take(LONGEST).collect();
    format!("{:?}", if start.len() < text.len() { start + "…" } else { start })
}
