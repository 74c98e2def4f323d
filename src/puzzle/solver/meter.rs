//! What a search has spent of its budget.

use super::Budget;
use crate::job::{self, Watch};

/// Work between two pauses.
const STRETCH: u64 = 2048;

/// The work has run out, or the search was cancelled.
#[derive(Debug)]
pub(super) struct Spent;

pub(super) struct Meter<'a> {
    pub budget: Budget,
    pub watch: &'a Watch,
    /// The [`Budget::work`] done so far.
    pub work: u64,
    next_pause: u64,
}

impl<'a> Meter<'a> {
    pub fn new(budget: Budget, watch: &'a Watch) -> Self {
        Self { budget, watch, work: 0, next_pause: 0 }
    }

    #[inline]
    pub fn needs_rest(&self) -> bool {
        self.work >= self.next_pause
    }

    /// If a stretch of work is done: shows the progress, pauses, and tells whether to go on.
    pub async fn rest(&mut self) -> Result<(), Spent> {
        if self.needs_rest() {
            self.watch.report(self.work, self.budget.work);
            job::pause().await;
            if self.work >= self.budget.work || self.watch.is_cancelled() {
                return Err(Spent);
            }
            self.next_pause = self.work + STRETCH;
        }
        Ok(())
    }
}
