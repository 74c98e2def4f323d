//! Messages for the player.

use std::time::Duration;

/// Short enough that a screen with a remark on it still stops drawing within three seconds.
const READING_TIME: Duration = Duration::from_millis(2600);
const MOST_WARNINGS: usize = 4;

#[derive(Default)]
pub struct Notices {
    remark: Option<String>,
    remark_stays: bool,
    /// Oldest first.
    warnings: Vec<String>,
    fresh_until: Duration,
}

impl Notices {
    /// Takes the caption's place for a moment.
    pub fn remark(&mut self, text: String, now: Duration) {
        (self.remark, self.fresh_until) = (Some(text), now + READING_TIME);
        self.remark_stays = false;
    }

    /// Takes the caption's place until the next action, for what must be read with care.
    pub fn tell(&mut self, text: String, now: Duration) {
        self.remark(text, now);
        self.remark_stays = true;
    }

    /// Floats over the screen until the first action after there was time to read it.
    pub fn warn(&mut self, text: String, now: Duration) {
        (self.remark, self.fresh_until) = (None, now + READING_TIME);
        self.warnings.retain(|old| *old != text);
        self.warnings.push(text);
        self.warnings.drain(..self.warnings.len().saturating_sub(MOST_WARNINGS));
    }

    pub fn fresh_remark(&self, now: Duration) -> Option<&str> {
        self.remark.as_deref().filter(|_| self.remark_stays || self.are_fresh(now))
    }

    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    pub fn are_fresh(&self, now: Duration) -> bool {
        now < self.fresh_until
    }

    /// The player has acted, so the caption is wanted back, and warnings that were read can go.
    pub fn dismiss(&mut self, now: Duration) {
        self.remark = None;
        if !self.are_fresh(now) {
            self.warnings.clear();
        }
    }
}
