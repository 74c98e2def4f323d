//! Lines of text that remember where they stood, for error messages.

use super::TextError;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// White space, or the byte order mark that a joined file brings along.
pub(super) fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == BYTE_ORDER_MARK
}

/// Every line of `text` as it stands. They may end in LF, CRLF or CR.
pub(crate) fn raw_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.trim_start_matches(BYTE_ORDER_MARK).lines().flat_map(|line| line.split('\r'))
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

    /// The last line of `text` that is not blank, to blame for what is missing after it.
    pub fn last(text: &'a str) -> Self {
        Self::all(text).last().unwrap_or(Self::start_of(text))
    }

    /// Its length in characters.
    pub fn width(self) -> usize {
        self.text.chars().count()
    }

    /// Whether it comes right below `above`, with no empty line between them.
    pub fn is_next_after(self, above: Self) -> bool {
        self.number == above.number + 1
    }

    /// Its parts before and from the byte `at`.
    pub fn split_at(self, at: usize) -> (Self, Self) {
        let (before, text) = self.text.split_at(at);
        let indent = self.indent + before.chars().count();
        (Self { text: before, ..self }, Self { text, indent, ..self })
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
        let (marks, rest) = self.split_at(self.text.len() - text.len());
        (marks.text, rest)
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
