//! Lines of text that remember where they stood, for error messages.

use super::TextError;

/// Every line of `text` as it stands. They may end in LF, CRLF or CR.
pub(super) fn raw_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'))
}

/// A line without the blanks around it.
#[derive(Clone, Copy)]
pub(super) struct TextLine<'a> {
    pub text: &'a str,
    number: usize,
    indent: usize,
}

impl<'a> TextLine<'a> {
    /// The lines of `text` that are not blank.
    pub fn all(text: &'a str) -> impl Iterator<Item = Self> + Clone {
        raw_lines(text).zip(1..).filter(|(line, _)| !line.trim().is_empty()).map(
            |(line, number)| {
                let indent = line.chars().take_while(|blank| blank.is_whitespace()).count();
                Self { text: line.trim(), number, indent }
            },
        )
    }

    /// The last line of `text` that is not blank, to blame for what is missing after it.
    pub fn last(text: &'a str) -> Self {
        Self::all(text).last().unwrap_or(Self { text: "", number: 1, indent: 0 })
    }

    /// Its length in characters.
    pub fn width(self) -> usize {
        self.text.chars().count()
    }

    /// Whether it is a comment of level text.
    pub fn is_comment(self) -> bool {
        self.text.starts_with([';', '；'])
    }

    /// Its key and value. A row with a stray colon in it is still a row, and gets a row's message.
    pub fn key_and_value(self) -> Option<(&'a str, &'a str)> {
        let (key, rest) = self.text.split_at(self.text.find([':', '：', '.', '#', '@'])?);
        let value = rest.strip_prefix([':', '：'])?;
        key.starts_with(char::is_alphabetic).then(|| (key.trim_end(), value.trim_start()))
    }

    /// Whether level text takes it for a row.
    pub fn is_row(self) -> bool {
        !self.is_comment() && self.key_and_value().is_none()
    }

    /// The `>` marks and blanks that it starts with, and the line after them.
    pub fn split_marks(self) -> (&'a str, Self) {
        let text = self.text.trim_start_matches(|it: char| it == '>' || it.is_whitespace());
        let marks = &self.text[..self.text.len() - text.len()];
        (marks, Self { text, indent: self.indent + marks.chars().count(), ..self })
    }

    /// Moves `fault`, which is in text that starts right after this line's, to its real place.
    pub fn followed_by(self, fault: TextError) -> TextError {
        let shift = if fault.line == 1 { self.indent + self.width() } else { 0 };
        TextError { line: self.number + fault.line - 1, column: fault.column + shift, ..fault }
    }

    /// A fault `offset` characters into the line.
    pub fn fault(self, offset: usize, cause: impl ToString, cure: impl ToString) -> TextError {
        let (cause, cure) = (cause.to_string(), cure.to_string());
        TextError { line: self.number, column: self.indent + offset + 1, cause, cure }
    }
}
