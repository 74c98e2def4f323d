//! The player's choices.

use super::saved::Contents;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::time::Duration;
use yellowline::controls::Cadence;
use yellowline::play::Speed;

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
    /// How held keys repeat in real time.
    pub fn cadence(&self) -> Cadence {
        let delay = Duration::from_millis(self.run_delay.into());
        Cadence { delay, ..Cadence::RUN }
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
