//! Counts the work that a search has done, and pauses it at regular intervals.

use super::Budget;
use crate::job::{self, Watch};

/// Small enough that a search which runs on the main thread does not hold up a frame.
const WORK_BETWEEN_PAUSES: u64 = 2048;

/// The work has run out, or the search was cancelled.
#[derive(Debug)]
pub(super) struct OutOfBudget;

/// Counts a search's work against its budget.
pub(super) struct WorkMeter<'a> {
    pub budget: Budget,
    pub progress: &'a Watch,
    /// The [`Budget::work`] done so far.
    pub work: u64,
    next_pause: u64,
}

impl<'a> WorkMeter<'a> {
    pub fn new(budget: Budget, progress: &'a Watch) -> Self {
        Self { budget, progress, work: 0, next_pause: 0 }
    }

    #[inline]
    pub fn is_pause_due(&self) -> bool {
        self.work >= self.next_pause
    }

    /// If a pause is due, reports the progress and pauses. Fails if the search must stop.
    pub async fn pause_if_due(&mut self) -> Result<(), OutOfBudget> {
        if self.is_pause_due() {
            self.progress.report(self.work, self.budget.work);
            job::pause().await;
            if self.work >= self.budget.work || self.progress.is_cancelled() {
                return Err(OutOfBudget);
            }
            self.next_pause = self.work + WORK_BETWEEN_PAUSES;
        }
        Ok(())
    }
}
