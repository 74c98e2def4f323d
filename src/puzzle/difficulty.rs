//! How hard a generated puzzle is.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A band of pars.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// Par 6 to 15.
    Easy,
    /// Par 16 to 30.
    Medium,
    /// Par 31 to 60.
    Hard,
    /// Par 61 and up.
    Fiendish,
}

impl Difficulty {
    /// All four, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Fiendish];

    /// The pars that its puzzles may have.
    pub fn pars(self) -> RangeInclusive<usize> {
        match self {
            Self::Easy => 6..=15,
            Self::Medium => 16..=30,
            Self::Hard => 31..=60,
            Self::Fiendish => 61..=usize::MAX,
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Fiendish => "fiendish",
        })
    }
}

impl FromStr for Difficulty {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |each: &Self| each.to_string().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(named).ok_or("write easy, medium, hard or fiendish")
    }
}
