//! Sound, mixed whenever the page's audio asks for more.

use super::page::{self, JsRequest};
use crate::platform::audio::{Mixer, SILENT_AFTER};
use crate::platform::{Sound, Volumes};
use std::cell::RefCell;

thread_local! {
    static MIXER: RefCell<Mixer> = RefCell::default();
    static SAMPLES: RefCell<Vec<f32>> = RefCell::default();
}

pub fn play(sound: Sound, volumes: Volumes) {
    // Before the first key or touch a page may not sound, so sounds are dropped and do not pile up.
    if page::call(&JsRequest::Listen { seconds: SILENT_AFTER }) == Ok(true) {
        MIXER.with_borrow_mut(|mixer| mixer.play(sound, volumes));
    }
}

pub fn mix(count: usize) -> *const f32 {
    SAMPLES.with_borrow_mut(|samples| {
        samples.clear();
        MIXER.with_borrow_mut(|mixer| samples.resize_with(count, || mixer.sample()));
        samples.as_ptr()
    })
}
