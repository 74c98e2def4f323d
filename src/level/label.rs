//! Users' text that stays text.

use serde::{Deserialize, Serialize};
use std::fmt;

/// One line of plain text. It can hold no line break and no terminal escape.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Label(String);

impl Label {
    /// `text` with a blank for each character that is not plain, and no blanks around it.
    pub fn new(text: &str) -> Self {
        Self(text.replace(|symbol| !Self::allows(symbol), " ").trim().to_owned())
    }

    /// The text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether there is no text.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn allows(symbol: char) -> bool {
        !symbol.is_control() && !matches!(symbol, '\u{2028}' | '\u{2029}')
    }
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
