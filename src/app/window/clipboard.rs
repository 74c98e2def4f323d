//! The system's clipboard.
//!
//! miniquad's own will not do on X11: it does not tell other programs which formats it has, it
//! drops input while it waits, and in release builds its copied text comes out empty.

use arboard::Error;

/// Connects on first use, and then stays, since on X11 copied text lives in its program.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub fn copy(&mut self, text: String) -> Result<(), Error> {
        self.connection()?.set_text(text)
    }

    /// Its text, which is empty if it holds something else.
    pub fn paste(&mut self) -> String {
        self.connection().and_then(arboard::Clipboard::get_text).unwrap_or_default()
    }

    fn connection(&mut self) -> Result<&mut arboard::Clipboard, Error> {
        let connection = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(connection))
    }
}
