//! The system's clipboard.
//!
//! miniquad's own will not do on X11: it does not tell other programs which formats it has, and it
//! drops input while it waits.

use crate::context::Context;
use crate::platform::Platform;
use macroquad::input::{KeyCode, is_key_down, is_key_pressed};
use yellowline::job::Job;

#[derive(Default)]
pub struct Clipboard {
    /// Made by the first copy, and kept, since on X11 copied text lives in its program.
    connection: Option<arboard::Clipboard>,
    to_copy: Option<String>,
    reading: Option<Job<String>>,
}

impl Clipboard {
    pub fn copy(&mut self, text: String) {
        self.to_copy = Some(text);
    }

    /// Starts to read it. That is a job, because its owner may be slow, or may be this very window.
    pub fn paste(&mut self, platform: &(dyn Platform + 'static)) {
        let read = || arboard::Clipboard::new()?.get_text();
        self.reading.get_or_insert_with(|| {
            platform.start(move |_| async move { read().unwrap_or_default() })
        });
    }

    pub fn is_busy(&self) -> bool {
        self.to_copy.is_some() || self.reading.is_some()
    }

    /// Call it first in each frame. It gives the text of a paste that has finished.
    pub fn poll(&mut self, cx: &mut Context) -> Option<String> {
        // macroquad's built-in UI cannot be switched off, and empties the clipboard in every frame
        // in which Ctrl+C is down. So a copy waits for the key to come up.
        let is_safe = !is_key_down(KeyCode::C) && !is_key_pressed(KeyCode::C);
        match self.to_copy.take_if(|_| is_safe).map(|text| self.set_text(text)) {
            Some(Ok(())) => cx.remark("Copied as level text."),
            Some(Err(error)) => cx.warn(format!("Not copied: {error}")),
            None => {}
        }
        Job::finished(&mut self.reading)
    }

    fn set_text(&mut self, text: String) -> Result<(), arboard::Error> {
        let connection = self.connection.take().map_or_else(arboard::Clipboard::new, Ok)?;
        self.connection.insert(connection).set_text(text)
    }
}
