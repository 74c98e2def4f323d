//! Lines of text that remember where they stood, for error messages.

use super::TextError;

/// A line without the blanks around it.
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
