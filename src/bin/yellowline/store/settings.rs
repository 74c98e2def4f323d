//! The player's choices.

use super::saved::Contents;
use serde::{Deserialize, Serialize};
use serde_json::json;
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
    /// Of the effects and of the music, from 0 to 100.
    pub volume: u8,
    pub music: u8,
    pub muted: bool,
    pub theme: ThemeName,
    pub reduced_motion: bool,
    /// Whether puzzles mark the tiles where the prey would be caught.
    pub danger_marks: bool,
    /// The names of actions, and of the keys chosen for them.
    pub keys: BTreeMap<String, String>,
    /// As the player last left it.
    pub window: Option<Placement>,
}

/// The window's size outside full screen, before the display's scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Placement {
    pub width: u16,
    pub height: u16,
    pub full_screen: bool,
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
            music: 40,
            muted: false,
            theme: ThemeName::Dark,
            reduced_motion: false,
            danger_marks: true,
            keys: BTreeMap::new(),
            window: None,
        }
    }
}

impl Contents for Settings {
    const NAME: &'static str = "settings";

    /// A setting that we have not changed takes the value on disk.
    fn merge(&mut self, on_disk: Self, before: &Self) {
        let [mut merged, on_disk, before] = [&*self, &on_disk, before].map(|it| json!(it));
        for (name, value) in merged.as_object_mut().into_iter().flatten() {
            if *value == before[name] {
                *value = on_disk[name].clone();
            }
        }
        *self = serde_json::from_value(merged).expect("each field came from settings");
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
pub enum ThemeName {
    Dark,
    Light,
}
