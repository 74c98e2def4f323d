//! Messages that float over the screen. They go with an action and not with a timer, so that one
//! that nobody has seen stays, and waiting costs no frames.

use std::time::Duration;

/// No action dismisses a notice sooner than this.
const READING_TIME: Duration = Duration::from_millis(2000);
const MOST_AT_ONCE: usize = 4;

#[derive(Default)]
pub struct Notices {
    /// Oldest first.
    texts: Vec<String>,
    fresh_until: Duration,
}

impl Notices {
    pub fn texts(&self) -> &[String] {
        &self.texts
    }

    pub fn add(&mut self, text: String, now: Duration) {
        self.texts.retain(|old| *old != text);
        self.texts.push(text);
        self.texts.drain(..self.texts.len().saturating_sub(MOST_AT_ONCE));
        self.fresh_until = now + READING_TIME;
    }

    pub fn are_fresh(&self, now: Duration) -> bool {
        now < self.fresh_until
    }

    pub fn dismiss_if_read(&mut self, now: Duration) {
        if !self.are_fresh(now) {
            self.texts.clear();
        }
    }
}
