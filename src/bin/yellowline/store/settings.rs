//! The settings.

use super::merged_file::Merge;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::time::Duration;
use yellowline::controls::KeyRepeat;
use yellowline::play::Speed;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub speed: Speed,
    /// How long a key is held before it runs, in milliseconds.
    pub run_delay: u16,
    /// The volume of the effects, from 0 to 100.
    pub volume: u8,
    /// The volume of the music, from 0 to 100.
    pub music: u8,
    pub muted: bool,
    pub theme: ThemeName,
    pub reduced_motion: bool,
    /// Whether puzzles mark the tiles where the prey would be caught.
    pub danger_marks: bool,
    /// The keys that the user has chosen, such as `"undo": "Q"`.
    pub keys: BTreeMap<String, String>,
    /// The window as the user last left it.
    pub window: Option<WindowSettings>,
}

/// `width` and `height` are the size outside full screen, in points (pixels before display
/// scaling).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WindowSettings {
    pub width: u16,
    pub height: u16,
    pub full_screen: bool,
}

impl Settings {
    /// How held keys repeat in real time.
    pub fn key_repeat(&self) -> KeyRepeat {
        let delay = Duration::from_millis(self.run_delay.into());
        KeyRepeat { delay, ..KeyRepeat::RUN }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            speed: Speed::NORMAL,
            run_delay: KeyRepeat::RUN.delay.as_millis() as u16,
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

impl Merge for Settings {
    const FILE: &str = "settings";

    /// Each setting, and each chosen key, takes their value unless we have changed it.
    fn merge(&mut self, theirs: Self, base: &Self) {
        let merged = merge_json(&json!(self), &json!(theirs), &json!(base));
        *self = serde_json::from_value(merged).expect("each field came from valid settings");
    }
}

/// A three-way merge, field by field. A field that an object lacks counts as null.
fn merge_json(ours: &Value, theirs: &Value, base: &Value) -> Value {
    let (Value::Object(our_fields), Value::Object(their_fields)) = (ours, theirs) else {
        return if ours == base { theirs } else { ours }.clone();
    };
    let merged =
        |name: &String| (name.clone(), merge_json(&ours[name], &theirs[name], &base[name]));
    let fields = our_fields.keys().chain(their_fields.keys()).map(merged);
    Value::Object(fields.filter(|(_, value)| !value.is_null()).collect())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
pub enum ThemeName {
    Dark,
    Light,
}
