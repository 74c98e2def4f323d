//! Errors in reading text. Each says where it is, what is wrong, and how to fix it.

use std::io;

/// An error in level text, a map or moves text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}; {advice}")]
pub struct TextError {
    /// The line, counted from 1.
    pub line: usize,
    /// The character within the line, counted from 1.
    pub column: usize,
    /// What is wrong.
    pub cause: String,
    /// What to do about it.
    pub advice: String,
}

/// Why a file could not be read as a level. `file` is its name, made safe to print.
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
    /// Its text has an error.
    #[error("{file}:{}:{}: {}; {}", error.line, error.column, error.cause, error.advice)]
    Text {
        /// The file's name.
        file: String,
        /// The error, with its line and column.
        error: TextError,
    },
}

/// A user's text, made fit for an error message: in quotes, cut short, and with control characters
/// escaped.
pub fn quoted(text: &str) -> String {
    const MAX_CHARS: usize = 40;
    let start: String = text.chars().take(MAX_CHARS).collect();
    format!("{:?}", if start.len() < text.len() { start + "…" } else { start })
}
