//! One line of a user's text that is safe to print, such as a level's name.

use serde::{Deserialize, Serialize};
use std::fmt;

/// One line of plain text. It can hold no line break, no terminal escape, and no character that
/// reverses the direction of the text printed after it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Label(String);

impl Label {
    /// Makes `text` safe: control characters become spaces, and direction overrides and the white
    /// space at either end are removed.
    pub fn new(text: &str) -> Self {
        Self(text.replace(is_control, " ").replace(sets_text_direction, "").trim().to_owned())
    }

    /// The text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether there is no text.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Whether `symbol` is a control character, or Unicode's line or paragraph separator.
pub(super) fn is_control(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{2028}' | '\u{2029}')
}

/// Whether `symbol` is one of Unicode's bidirectional embeddings, overrides and isolates, whose
/// effect lasts to the end of the line. Arabic and Hebrew read correctly without them.
fn sets_text_direction(symbol: char) -> bool {
    matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl From<String> for Label {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
