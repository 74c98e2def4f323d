//! Undoes what an e-mail or a web page did to level text, so that it can be pasted as it came.

use super::text_line::raw_lines;
use super::{TextError, html_escapes, quote_marks};
use std::borrow::Cow;

/// Text without its HTML escapes and quote marks.
pub(super) struct CleanText<'a> {
    pub text: Cow<'a, str>,
    /// The original text, if it had escapes. Decoding them shifts the columns.
    escaped: Option<&'a str>,
}

impl<'a> CleanText<'a> {
    pub fn new(original: &'a str) -> Self {
        let escaped = html_escapes::is_escaped(original).then_some(original);
        let decoded =
            escaped.map(|text| html_escapes::decode(text).map(|(_, symbol)| symbol).collect());
        Self { text: quote_marks::blank_out(decoded.unwrap_or(original.into())), escaped }
    }

    /// Runs `parser` on the clean text. An error's column is corrected to point into the original.
    pub fn parse<T>(&self, parser: fn(&str) -> Result<T, TextError>) -> Result<T, TextError> {
        parser(&self.text).map_err(|mut error| {
            if let Some(line) = self.escaped.and_then(|text| raw_lines(text).nth(error.line - 1)) {
                let before = html_escapes::decode(line).take(error.column - 1);
                error.column +=
                    before.map(|(spelling, _)| spelling.chars().count() - 1).sum::<usize>();
            }
            error
        })
    }
}
