//! The page, as the game can call on it. This is the only file with `unsafe` in it.
#![expect(unsafe_code, reason = "there is no other way to call the browser")]

use serde::Serialize;
use serde::de::DeserializeOwned;
use std::time::Duration;

/// What the plugin can be asked for.
#[derive(PartialEq, Serialize)]
#[serde(tag = "favour", rename_all = "snake_case")]
pub enum Favour<'a> {
    News,
    Site,
    Seed,
    Keys,
    Has {
        key: &'a str,
    },
    Load {
        key: &'a str,
    },
    Store {
        key: &'a str,
        text: Option<&'a str>,
    },
    Copy {
        text: &'a str,
    },
    Paste,
    Download {
        name: &'a str,
        base64: String,
    },
    Listen {
        seconds: f32,
    },
    ToggleFullScreen,
    /// `words` are all that is on screen, for a screen reader. `field` is the text being edited.
    Show {
        words: String,
        field: Option<String>,
        is_unsaved: bool,
    },
}

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Does the favour in this JSON, keeps the answer, and gives its length.
    fn yellowline_ask(json: *const u8, length: usize) -> usize;
    fn yellowline_take_answer(into: *mut u8);
    safe fn yellowline_clock() -> f64;
    safe fn yellowline_has_touch() -> bool;
}

/// The plugin's answer, or the name of the exception that it met.
pub fn answer<T: DeserializeOwned>(favour: &Favour) -> Result<T, String> {
    let json = serde_json::to_vec(favour).expect("it is plain data");
    // SAFETY: the plugin reads `length` bytes, and then writes as many as it said that it has.
    let answer = unsafe {
        let mut answer = vec![0; yellowline_ask(json.as_ptr(), json.len())];
        yellowline_take_answer(answer.as_mut_ptr());
        answer
    };
    serde_json::from_slice(&answer).map_err(|error| error.to_string())?
}

pub fn ask(favour: &Favour) -> Result<(), String> {
    answer(favour)
}

/// The time since the page opened. It never goes back.
pub fn clock() -> Duration {
    Duration::from_secs_f64(yellowline_clock() / 1000.0)
}

pub fn has_touch() -> bool {
    yellowline_has_touch()
}

/// The plugin calls this for the next `count` samples, which stay there until its next call.
#[unsafe(no_mangle)]
extern "C" fn yellowline_samples(count: usize) -> *const f32 {
    super::speaker::mix(count)
}
