//! The system's clipboard.
//!
//! miniquad's clipboard is not used, because of X11: it does not tell other programs which formats
//! it has, and it drops input while it waits.

use crate::platform::Platform;
use macroquad::input::{KeyCode, is_key_down, is_key_pressed};
use yellowline::job::Job;

#[derive(Default)]
pub struct Clipboard {
    /// Opened at first use, and kept open, since on X11 the program that copied text must serve it.
    connection: Option<arboard::Clipboard>,
    /// The paste that is in progress.
    reading: Option<Job<String>>,
    /// While Control is down, the text to put back if macroquad empties the clipboard.
    backup: Option<String>,
}

impl Clipboard {
    pub fn copy(&mut self, text: String) -> Result<(), arboard::Error> {
        self.backup = Some(text.clone());
        self.connect()?.set_text(text)
    }

    /// Starts to read the clipboard in a background job, since the program that owns its text may
    /// be slow to answer, or may be this one.
    pub fn paste(&mut self, platform: &(dyn Platform + 'static)) {
        let read = || arboard::Clipboard::new()?.get_text();
        self.reading.get_or_insert_with(|| {
            platform.start(move |_| async move { read().unwrap_or_default() })
        });
    }

    pub fn is_busy(&self) -> bool {
        self.reading.is_some()
    }

    /// Returns the text of a paste that has finished. Call it first in each frame.
    pub fn poll(&mut self) -> Option<String> {
        // macroquad's built-in UI cannot be switched off, and empties the clipboard before every
        // frame in which it sees Ctrl+C or Ctrl+X. On X11 it sees no keys. Elsewhere we undo that.
        let is_down =
            |keys: [KeyCode; 2]| keys.into_iter().any(|it| is_key_down(it) || is_key_pressed(it));
        if cfg!(target_os = "linux") || !is_down([KeyCode::LeftControl, KeyCode::RightControl]) {
            self.backup = None;
        } else if is_down([KeyCode::C, KeyCode::X]) {
            if let Some(text) = self.backup.clone() {
                _ = self.copy(text);
            }
        } else if self.backup.is_none() {
            self.backup = self.connect().and_then(|it| it.get_text()).ok();
        }
        Job::finished(&mut self.reading)
    }

    fn connect(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let connection = self.connection.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.connection.insert(connection))
    }
}
