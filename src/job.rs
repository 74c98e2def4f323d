//! Long work that shows progress, can be cancelled, and needs no thread.
//!
//! A search is an `async` function that pauses every so often. Whoever holds its [`Task`] goes on
//! with it: on a thread, or a little in each frame.

use crate::level::Moves;
use std::pin::{Pin, pin};
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard};
use std::task::{Context, Poll, Waker};

/// What a piece of work and whoever waits for it tell each other.
#[derive(Debug, Default)]
pub struct Watch {
    percent: AtomicU8,
    cancelled: AtomicBool,
    best: Mutex<Option<Moves>>,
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

    /// Notes the shortest win that a search has found so far, or that it has none yet.
    pub(crate) fn report_best(&self, best: Option<Moves>) {
        *self.lock_best() = best;
    }

    /// The shortest win that the search has found so far.
    pub fn best(&self) -> Option<Moves> {
        self.lock_best().clone()
    }

    /// The length of [`Watch::best`].
    pub fn best_turns(&self) -> Option<usize> {
        self.lock_best().as_ref().map(|moves| moves.0.len())
    }

    fn lock_best(&self) -> MutexGuard<'_, Option<Moves>> {
        self.best.lock().expect("nothing that holds it can panic")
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

/// Hands control back to whoever is running the work.
pub async fn pause() {
    let mut answers = [Poll::Pending, Poll::Ready(())].into_iter();
    std::future::poll_fn(|_| answers.next().unwrap_or(Poll::Ready(()))).await;
}

/// Does all of `work` here and now.
pub fn complete<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}

enum Progression<T> {
    Running(Pin<Box<dyn Future<Output = T> + Send>>),
    Done(Option<T>),
}

/// Goes on to the next pause, and tells whether more is left.
fn resume<T>(progression: &Mutex<Progression<T>>) -> bool {
    let mut progression = progression.lock().expect("the work does not panic");
    let Progression::Running(work) = &mut *progression else { return false };
    let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) else {
        return true;
    };
    *progression = Progression::Done(Some(result));
    false
}

/// The runner's end of a [`Job`]. Each call works until the next pause, and tells if more is left.
/// The job counts as finished once this is dropped.
pub type Task = Box<dyn FnMut() -> bool + Send>;

/// The waiter's end of some work. Dropping it cancels the work.
pub struct Job<T> {
    watch: Arc<Watch>,
    progression: Arc<Mutex<Progression<T>>>,
}

impl<T: Send + 'static> Job<T> {
    /// Prepares `work`. Nothing happens until the task is run.
    pub fn new<F>(work: impl FnOnce(Arc<Watch>) -> F) -> (Self, Task)
    where
        F: Future<Output = T> + Send + 'static,
    {
        let watch = Arc::new(Watch::default());
        let running = Arc::new(Mutex::new(Progression::Running(Box::pin(work(watch.clone())))));
        (Self { watch, progression: running.clone() }, Box::new(move || resume(&running)))
    }

    /// Its progress, and the means to stop it early.
    pub fn watch(&self) -> &Watch {
        &self.watch
    }

    /// Takes the result out of the job in `slot` if it has finished, which empties the slot.
    pub fn finished(slot: &mut Option<Self>) -> Option<T> {
        // The task lets go as it ends. Until then the lock may be held for a whole stretch of work.
        slot.take_if(|job| Arc::strong_count(&job.progression) == 1).map(Self::wait)
    }

    /// Waits for the result, and does the work itself if nobody else does.
    pub fn wait(self) -> T {
        while resume(&self.progression) {}
        match &mut *self.progression.lock().expect("the work does not panic") {
            Progression::Done(result) => result.take().expect("only this takes it"),
            Progression::Running(_) => unreachable!("it has just ended"),
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.watch.cancel();
    }
}
