//! What the store needs of each of its parts to keep them in step with the disk.

use super::FileProblem;
use crate::platform::Platform;
use std::io::ErrorKind;
use yellowline::job::Job;

/// A file or a collection of the store. Each reads and writes in a background job of its own, one
/// at a time, so the window never waits for the disk and a file that fails holds up no other.
pub trait Synced {
    fn status(&mut self) -> &mut Status;

    /// Whether it holds data that is not on the disk yet. A pending removal does not count.
    fn has_unwritten_data(&self) -> bool;

    fn is_running(&self) -> bool;

    /// Starts a job if there is anything to write or to reload. `all_is_written` says that no part
    /// of the store has unwritten data, so that work which has moved elsewhere may be removed.
    fn start_job(&mut self, platform: &(dyn Platform + 'static), all_is_written: bool);

    /// Applies the result of the job if it has ended, or once it has if `wait` says so.
    /// Returns the files that the job could not read.
    fn collect_job(&mut self, wait: Wait) -> Vec<FileProblem>;
}

/// Whether one part of the store needs to be written or read again.
#[derive(Default)]
pub struct Status {
    /// Why the last write failed, if it did.
    pub error: Option<ErrorKind>,
    /// Set by a new change and by the retry timer. Without it a failed write would be repeated in
    /// every frame.
    pub is_retry_due: bool,
    /// Set when another copy of the game may have changed the files.
    pub wants_reload: bool,
}

impl Status {
    /// Whether a job that starts now should try to write.
    pub fn may_write(&mut self) -> bool {
        std::mem::take(&mut self.is_retry_due) || self.error.is_none()
    }
}

/// Whether to block for a job that is still running.
#[derive(Clone, Copy)]
pub enum Wait {
    No,
    UntilDone,
}

/// Takes the result out of the job in `slot`, as [`Synced::collect_job`] describes.
pub fn job_result<T: Send + 'static>(slot: &mut Option<Job<T>>, wait: Wait) -> Option<T> {
    match wait {
        Wait::UntilDone => slot.take().map(Job::wait),
        Wait::No => Job::finished(slot),
    }
}
