//! Calls from the game to the page's script. This is the only file with `unsafe` in it.
//!
//! A request and its answer both cross as JSON, so that one pair of imports serves them all.
#![expect(unsafe_code, reason = "there is no other way to call the browser")]

use crate::shell::TextPrompt;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::time::Duration;

/// What the script can be asked to do. Each variant is a function of `handlers` in `plugin.js`.
#[derive(PartialEq, Serialize)]
#[serde(tag = "request", rename_all = "snake_case")]
pub enum JsRequest<'a> {
    TakeEvents,
    /// The address of the page.
    Site,
    Seed,
    /// The keys in local storage.
    Keys,
    Has {
        key: &'a str,
    },
    Load {
        key: &'a str,
    },
    /// With no text, this removes the key.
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
    /// Keeps the audio running for this long, and answers whether it may play yet.
    Listen {
        seconds: f32,
    },
    ToggleFullScreen,
    /// Asks for a frame after this time, even if nothing happens.
    WakeAfter {
        millis: u32,
    },
    /// Tells the page what is on screen, and whether closing it would lose anything.
    Show {
        words: String,
        prompt: Option<TextPrompt>,
        is_unsaved: bool,
    },
}

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Carries out the request in this JSON, keeps the answer, and returns the length of that.
    fn yellowline_ask(json: *const u8, length: usize) -> usize;
    fn yellowline_take_answer(into: *mut u8);
    safe fn yellowline_clock() -> f64;
    safe fn yellowline_has_touch() -> bool;
}

/// Returns the script's answer, or the name of the exception that it met.
pub fn call<T: DeserializeOwned>(request: &JsRequest) -> Result<T, String> {
    let json = serde_json::to_vec(request).expect("it is plain data");
    // SAFETY: the plugin reads `length` bytes, and then writes as many as it said that it has.
    let answer = unsafe {
        let mut answer = vec![0; yellowline_ask(json.as_ptr(), json.len())];
        yellowline_take_answer(answer.as_mut_ptr());
        answer
    };
    serde_json::from_slice(&answer).map_err(|error| error.to_string())?
}

/// Makes a request whose failure the game could do nothing about.
pub fn send(request: &JsRequest) {
    _ = call::<()>(request);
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
