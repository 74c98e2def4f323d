//! Long work that runs beside its caller, shows progress and can be cancelled.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};
use std::thread::{self, JoinHandle};

/// What a piece of work and whoever waits for it tell each other.
#[derive(Debug, Default)]
pub struct Watch {
    percent: AtomicU8,
    cancelled: AtomicBool,
}

impl Watch {
    /// Notes that `done` of at most `total` units of work are done.
    pub fn report(&self, done: u64, total: u64) {
        let percent = u128::from(done) * 100 / u128::from(total.max(1));
        self.percent.store(percent.min(100) as u8, Relaxed);
    }

    /// How far the work has come, from 0 to 100.
    pub fn percent(&self) -> u8 {
        self.percent.load(Relaxed)
    }

    /// Asks the work to stop soon, with the best it has.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Whether the work was asked to stop.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}

/// Work on a thread of its own. Dropping the job cancels it.
#[derive(Debug)]
pub struct Job<T> {
    watch: Arc<Watch>,
    thread: Option<JoinHandle<T>>,
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`.
    pub fn spawn(work: impl FnOnce(&Watch) -> T + Send + 'static) -> Self {
        let watch = Arc::new(Watch::default());
        let shared = Arc::clone(&watch);
        Self { watch, thread: Some(thread::spawn(move || work(&shared))) }
    }

    /// Its progress, and the means to stop it early.
    pub fn watch(&self) -> &Watch {
        &self.watch
    }

    /// Takes the result out of the job in `slot` if it has finished, which empties the slot.
    pub fn finished(slot: &mut Option<Self>) -> Option<T> {
        let mut job =
            slot.take_if(|job| job.thread.as_ref().is_some_and(JoinHandle::is_finished))?;
        Some(job.thread.take()?.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.watch.cancel();
    }
}
