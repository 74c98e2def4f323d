//! The player's choices.

use super::saved::Contents;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;
use yellowline::controls::Cadence;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub speed: Speed,
    /// How long a key is held before it runs, in milliseconds.
    pub run_delay: u16,
    /// From 0 to 100.
    pub volume: u8,
    pub muted: bool,
    pub theme: ThemeName,
    pub reduced_motion: bool,
    /// Whether puzzles mark the tiles where the prey would be caught.
    pub danger_marks: bool,
    /// The names of actions, and of the keys chosen for them.
    pub keys: BTreeMap<String, String>,
}

impl Settings {
    /// How held keys repeat in real time at `speed`.
    pub fn cadence(&self, speed: Speed) -> Cadence {
        let delay = Duration::from_millis(self.run_delay.into());
        Cadence { delay, interval: speed.scale(Cadence::RUN.interval) }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            speed: Speed::NORMAL,
            run_delay: Cadence::RUN.delay.as_millis() as u16,
            volume: 60,
            muted: false,
            theme: ThemeName::Dark,
            reduced_motion: false,
            danger_marks: true,
            keys: BTreeMap::new(),
        }
    }
}

impl Contents for Settings {
    const NAME: &'static str = "settings";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ThemeName {
    Dark,
    Light,
}

/// A share of the normal speed, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u16")]
pub struct Speed(u16);

impl Speed {
    pub const NORMAL: Self = Self(100);
    pub const SLOW_MOTION: Self = Self(25);
    const ALL: [u16; 9] = [10, 25, 50, 75, 100, 125, 150, 200, 400];

    /// The speed `notches` faster, or slower if that is negative, as far as there is one.
    pub fn shifted(self, notches: isize) -> Self {
        let index = Self::ALL.partition_point(|&percent| percent < self.0);
        Self(Self::ALL[index.saturating_add_signed(notches).min(Self::ALL.len() - 1)])
    }

    /// How long `normal` takes at this speed.
    pub fn scale(self, normal: Duration) -> Duration {
        normal * 100 / self.0.into()
    }
}

impl TryFrom<u16> for Speed {
    type Error = &'static str;

    fn try_from(percent: u16) -> Result<Self, Self::Error> {
        Self::ALL.contains(&percent).then_some(Self(percent)).ok_or("not a speed")
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", self.0)
    }
}
