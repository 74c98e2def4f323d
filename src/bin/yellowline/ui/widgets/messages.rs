//! Short messages for the user: a status line in place of the caption, and floating warnings.

use std::time::Duration;

/// How long a message is shown. It is short enough that a screen with a message on it still stops
/// drawing within three seconds.
const READING_TIME: Duration = Duration::from_millis(2600);
const MAX_WARNINGS: usize = 4;

/// The status line and the warnings that are showing.
#[derive(Default)]
pub struct Messages {
    status: Option<String>,
    is_status_sticky: bool,
    /// The warnings on screen, the oldest first.
    warnings: Vec<String>,
    /// Until then, the user may still be reading the latest message.
    reading_until: Duration,
}

impl Messages {
    /// Shows `text` in place of the caption for a moment.
    pub fn inform(&mut self, text: String, now: Duration) {
        self.status = Some(text);
        self.reading_until = now + READING_TIME;
        self.is_status_sticky = false;
    }

    /// Shows `text` in place of the caption until the next action, for what takes long to read.
    pub fn inform_until_next_action(&mut self, text: String, now: Duration) {
        self.inform(text, now);
        self.is_status_sticky = true;
    }

    /// Shows `text` over the screen, until the first action after there was time to read it.
    pub fn warn(&mut self, text: String, now: Duration) {
        self.status = None;
        self.reading_until = now + READING_TIME;
        self.warnings.retain(|old| *old != text);
        self.warnings.push(text);
        self.warnings.drain(..self.warnings.len().saturating_sub(MAX_WARNINGS));
    }

    pub fn status(&self, now: Duration) -> Option<&str> {
        self.status.as_deref().filter(|_| self.is_status_sticky || self.are_being_read(now))
    }

    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    pub fn are_being_read(&self, now: Duration) -> bool {
        now < self.reading_until
    }

    /// Call this when the user acts. The caption comes back, and warnings that have been read go.
    pub fn dismiss(&mut self, now: Duration) {
        self.status = None;
        if !self.are_being_read(now) {
            self.warnings.clear();
        }
    }
}
