//! Text as it was before an e-mail or a web page carried it.

use super::text_line::raw_lines;
use super::{TextError, html, quoting};
use std::borrow::Cow;

/// Text without its HTML escapes and quote marks.
pub(super) struct PlainText<'a> {
    pub text: Cow<'a, str>,
    /// The original, if escapes made its columns differ.
    escaped: Option<&'a str>,
}

impl<'a> PlainText<'a> {
    pub fn new(original: &'a str) -> Self {
        let escaped = html::is_escaped(original).then_some(original);
        let decoded = escaped.map(|text| html::decode(text).map(|(_, symbol)| symbol).collect());
        Self { text: quoting::unquoted(decoded.unwrap_or(original.into())), escaped }
    }

    /// What `reader` makes of it, with a fault put at its place in the original.
    pub fn read<T>(&self, reader: fn(&str) -> Result<T, TextError>) -> Result<T, TextError> {
        reader(&self.text).map_err(|mut fault| {
            if let Some(line) = self.escaped.and_then(|text| raw_lines(text).nth(fault.line - 1)) {
                let before = html::decode(line).take(fault.column - 1);
                fault.column += before.map(|(it, _)| it.chars().count() - 1).sum::<usize>();
            }
            fault
        })
    }
}
