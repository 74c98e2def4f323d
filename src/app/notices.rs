//! Messages for the player.

use std::time::Duration;

/// Short enough that a screen with a remark on it still stops drawing within three seconds.
const READING_TIME: Duration = Duration::from_millis(2600);
const MOST_WARNINGS: usize = 4;

pub enum Notice {
    /// Takes the caption's place for a moment.
    Remark(String),
    /// Floats over the screen until the first action after there was time to read it.
    Warning(String),
}

#[derive(Default)]
pub struct Notices {
    remark: Option<String>,
    /// Oldest first.
    warnings: Vec<String>,
    fresh_until: Duration,
}

impl Notices {
    pub fn add(&mut self, notice: Notice, now: Duration) {
        self.fresh_until = now + READING_TIME;
        self.remark = None;
        match notice {
            Notice::Remark(text) => self.remark = Some(text),
            Notice::Warning(text) => {
                self.warnings.retain(|old| *old != text);
                self.warnings.push(text);
                self.warnings.drain(..self.warnings.len().saturating_sub(MOST_WARNINGS));
            }
        }
    }

    pub fn remark(&self, now: Duration) -> Option<&str> {
        self.remark.as_deref().filter(|_| self.are_fresh(now))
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
