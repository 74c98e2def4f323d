//! The system's clipboard.
//!
//! miniquad's own will not do on X11: it does not tell other programs which formats it has, and it
//! drops input while it waits.

use crate::platform::Platform;
use macroquad::input::{KeyCode, is_key_down, is_key_pressed};
use yellowline::job::Job;

#[derive(Default)]
pub struct Clipboard {
    /// Made at first use, and kept, since on X11 copied text lives in its program.
    connection: Option<arboard::Clipboard>,
    reading: Option<Job<String>>,
    /// While Control is down, the text that it should hold.
    rightful: Option<String>,
}

impl Clipboard {
    pub fn copy(&mut self, text: String) -> Result<(), arboard::Error> {
        self.rightful = Some(text.clone());
        self.connect()?.set_text(text)
    }

    /// Starts to read it. That is a job, because its owner may be slow, or may be this very window.
    pub fn paste(&mut self, platform: &(dyn Platform + 'static)) {
        let read = || arboard::Clipboard::new()?.get_text();
        self.reading.get_or_insert_with(|| {
            platform.start(move |_| async move { read().unwrap_or_default() })
        });
    }

    pub fn is_busy(&self) -> bool {
        self.reading.is_some()
    }

    /// Call it first in each frame. It gives the text of a paste that has finished.
    pub fn poll(&mut self) -> Option<String> {
        // macroquad's built-in UI cannot be switched off, and empties the clipboard before every
        // frame in which it sees Ctrl+C or Ctrl+X. On X11 it sees no keys. Elsewhere we undo that.
        let is_down =
            |keys: [KeyCode; 2]| keys.into_iter().any(|it| is_key_down(it) || is_key_pressed(it));
        if cfg!(target_os = "linux") || !is_down([KeyCode::LeftControl, KeyCode::RightControl]) {
            self.rightful = None;
        } else if is_down([KeyCode::C, KeyCode::X]) {
            if let Some(text) = self.rightful.clone() {
                _ = self.copy(text);
            }
        } else if self.rightful.is_none() {
            self.rightful = self.connect().and_then(|it| it.get_text()).ok();
        }
        Job::finished(&mut self.reading)
    }

    fn connect(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let connection = self.connection.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.connection.insert(connection))
    }
}
