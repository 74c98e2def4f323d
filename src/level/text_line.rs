//! Lines of text that know their line number and column, so that errors can point at them.

use super::TextError;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Whether `symbol` is white space or a byte order mark. Joining files leaves those marks in the
/// middle of a text.
pub(super) fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == BYTE_ORDER_MARK
}

/// Every line of `text`, untrimmed. Lines may end in LF, CRLF or CR.
pub(crate) fn raw_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.trim_start_matches(BYTE_ORDER_MARK).lines().flat_map(|line| line.split('\r'))
}

/// A line, or a part of one, without the white space around it.
#[derive(Clone, Copy)]
pub(super) struct TextLine<'a> {
    pub text: &'a str,
    /// The line number, counted from 1.
    number: usize,
    /// How many characters of the line come before `text`.
    indent: usize,
}

impl<'a> TextLine<'a> {
    /// The lines of `text` that are not blank.
    pub fn all(text: &'a str) -> impl Iterator<Item = Self> + Clone {
        raw_lines(text).zip(1..).filter_map(|(line, number)| {
            let text = line.trim_start_matches(is_blank).trim_end();
            let indent = line.chars().take_while(|&symbol| is_blank(symbol)).count();
            (!text.is_empty()).then_some(Self { text, number, indent })
        })
    }

    /// An empty line at the very start of `text`.
    pub fn start_of(text: &'a str) -> Self {
        Self { text: &text[..0], number: 1, indent: 0 }
    }

    /// The last line of `text` that is not blank. An error about something missing points there.
    pub fn last(text: &'a str) -> Self {
        Self::all(text).last().unwrap_or(Self::start_of(text))
    }

    /// Its length in characters.
    pub fn width(self) -> usize {
        self.text.chars().count()
    }

    /// Whether it comes right below `above`, with no empty line between them.
    pub fn is_directly_below(self, above: Self) -> bool {
        self.number == above.number + 1
    }

    /// Splits the line in two at the byte offset `at`.
    pub fn split_at(self, at: usize) -> (Self, Self) {
        let (before, text) = self.text.split_at(at);
        let indent = self.indent + before.chars().count();
        (Self { text: before, ..self }, Self { text, indent, ..self })
    }

    /// Whether it is a comment of level text.
    pub fn is_comment(self) -> bool {
        self.text.starts_with([';', '；'])
    }

    /// Splits a `key: value` line. A row of tiles with a stray colon in it is not one, so that it
    /// gets the error message for a row.
    pub fn key_and_value(self) -> Option<(&'a str, &'a str)> {
        let (key, rest) = self.text.split_at(self.text.find([':', '：', '.', '#', '@'])?);
        let value = rest.strip_prefix([':', '：'])?;
        key.starts_with(char::is_alphabetic).then(|| (key.trim_end(), value.trim_start()))
    }

    /// Whether it is a row of the board: neither a comment nor a key.
    pub fn is_row(self) -> bool {
        !self.is_comment() && self.key_and_value().is_none()
    }

    /// Splits off the `>` and white space at the start of the line, which may be e-mail quoting.
    pub fn split_quote_marks(self) -> (&'a str, Self) {
        let text = self.text.trim_start_matches(|c: char| c == '>' || c.is_whitespace());
        let (marks, rest) = self.split_at(self.text.len() - text.len());
        (marks.text, rest)
    }

    /// Takes an error from an excerpt that starts where this line ends, and gives it its line and
    /// column in the whole text.
    pub fn shift_error(self, error: TextError) -> TextError {
        let shift = if error.line == 1 { self.indent + self.width() } else { 0 };
        TextError { line: self.number + error.line - 1, column: error.column + shift, ..error }
    }

    /// An error `offset` characters into the line.
    pub fn error_at(self, offset: usize, cause: impl ToString, advice: impl ToString) -> TextError {
        let (cause, advice) = (cause.to_string(), advice.to_string());
        TextError { line: self.number, column: self.indent + offset + 1, cause, advice }
    }
}
