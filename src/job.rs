//! Background work that reports its progress, can be cancelled, and does not need a thread.
//!
//! Long work, such as a search, is an `async` function that calls [`pause`] every so often. No
//! async runtime is involved: the future is just a resumable computation. [`Job::new`] splits it
//! into a [`Task`], which does the work, and a [`Job`], which waits for the result. The desktop
//! runs the task on a thread. The browser has none, and runs a little of it in each frame. Both
//! ends share a [`Watch`].

use crate::level::Moves;
use std::pin::{Pin, pin};
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard};
use std::task::{Context, Poll, Waker};

/// The progress of some work and the flag that cancels it, shared between the work and whoever
/// waits for it.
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

/// Yields: hands control back once to whoever is running the work.
pub async fn pause() {
    let mut answers = [Poll::Pending, Poll::Ready(())].into_iter();
    std::future::poll_fn(|_| answers.next().unwrap_or(Poll::Ready(()))).await;
}

/// Runs `work` to its end on this thread, like an executor's `block_on`.
pub fn complete<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}

enum State<T> {
    Running(Pin<Box<dyn Future<Output = T> + Send>>),
    /// The result is `None` once it has been taken.
    Done(Option<T>),
}

/// Runs the work until its next pause. Returns whether more is left.
fn resume<T>(state: &Mutex<State<T>>) -> bool {
    let mut state = state.lock().expect("the work does not panic");
    let State::Running(work) = &mut *state else { return false };
    let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) else {
        return true;
    };
    *state = State::Done(Some(result));
    false
}

/// The end of a [`Job`] that does the work. Each call runs until the next pause, and returns
/// whether more is left. The job counts as finished once this is dropped.
pub type Task = Box<dyn FnMut() -> bool + Send>;

/// A handle on some work and its result. Dropping it cancels the work.
pub struct Job<T> {
    progress: Arc<Watch>,
    state: Arc<Mutex<State<T>>>,
}

impl<T: Send + 'static> Job<T> {
    /// Prepares `work`. Nothing happens until the task is run.
    pub fn new<F>(work: impl FnOnce(Arc<Watch>) -> F) -> (Self, Task)
    where
        F: Future<Output = T> + Send + 'static,
    {
        let progress = Arc::new(Watch::default());
        let running = Arc::new(Mutex::new(State::Running(Box::pin(work(progress.clone())))));
        (Self { progress, state: running.clone() }, Box::new(move || resume(&running)))
    }

    /// The work's progress, and the means to cancel it.
    pub fn watch(&self) -> &Watch {
        &self.progress
    }

    /// Takes the result out of the job in `slot` if it has finished, which empties the slot.
    pub fn finished(slot: &mut Option<Self>) -> Option<T> {
        // A finished task drops its reference. Counting references avoids the lock, which a running
        // task holds until its next pause.
        slot.take_if(|job| Arc::strong_count(&job.state) == 1).map(Self::wait)
    }

    /// Blocks until the result is there, and does the work itself if no other thread is doing it.
    pub fn wait(self) -> T {
        while resume(&self.state) {}
        match &mut *self.state.lock().expect("the work does not panic") {
            State::Done(result) => result.take().expect("only this takes it"),
            State::Running(_) => unreachable!("it has just ended"),
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
