//! How hard a generated puzzle is.

use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A difficulty, which is a range of [efforts](super::effort()) together with a range of pars.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// Needs one insight.
    Easy,
    /// Needs a short plan.
    Medium,
    /// Too long for trial and error.
    Hard,
    /// Far too long for trial and error.
    Fiendish,
}

impl Difficulty {
    /// All four, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Fiendish];

    /// The pars that its puzzles may have.
    pub fn pars(self) -> RangeInclusive<usize> {
        match self {
            Self::Easy => 6..=15,
            Self::Medium => 10..=24,
            Self::Hard => 14..=32,
            Self::Fiendish => 18..=45,
        }
    }

    /// The [efforts](super::effort()) that its puzzles may have.
    pub fn efforts(self) -> RangeInclusive<usize> {
        match self {
            Self::Easy => 30..=100,
            Self::Medium => 220..=500,
            Self::Hard => 1300..=2800,
            Self::Fiendish => 3000..=7500,
        }
    }
}

impl FromStr for Difficulty {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |each: &Self| each.to_string().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(named).ok_or("write easy, medium, hard or fiendish")
    }
}
