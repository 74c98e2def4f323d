//! The queue that carries events from other threads to the game loop, and wakes the loop for them.
//!
//! Its producers are the X11 listener and the signal handler.

use crate::input::Input;
use std::sync::{Condvar, Mutex, MutexGuard};
use std::time::Duration;

const NOT_POISONED: &str = "no thread panics while it holds the queue's lock";

/// Everything that has been queued since the last frame.
#[derive(Default)]
pub struct PendingEvents {
    pub inputs: Vec<Input>,
    /// The window has been uncovered or resized.
    pub needs_redraw: bool,
    /// The window has entered or left full screen.
    pub full_screen: Option<bool>,
    pub shutdown: Option<Shutdown>,
}

/// Why the program must end, though the user has not asked for that in the window.
#[derive(Clone)]
pub enum Shutdown {
    /// Ctrl+C in the terminal, SIGTERM or SIGHUP.
    Signal,
    /// The X11 listener has stopped for this reason, so no more input will come.
    #[cfg(target_os = "linux")]
    InputFailed(String),
}

impl Shutdown {
    /// Ends the process. Everything must have been saved.
    pub fn exit(&self) -> ! {
        super::bots::kill_all();
        match self {
            Self::Signal => std::process::exit(0),
            #[cfg(target_os = "linux")]
            Self::InputFailed(reason) => {
                eprintln!(
                    "error: the game can no longer read the keyboard ({reason}), so it has saved and ended."
                );
                std::process::exit(1)
            }
        }
    }
}

/// The part of the queue that its lock guards.
#[derive(Default)]
struct QueueState {
    pending: Option<PendingEvents>,
    /// The game loop is blocked until the next window event. It sleeps only with everything saved.
    is_loop_asleep: bool,
}

/// Events on their way to the game loop. Any thread may push; only the loop takes.
#[derive(Default)]
pub struct EventQueue {
    state: Mutex<QueueState>,
    changed: Condvar,
}

impl EventQueue {
    /// Lets `add` add to the pending events. If the loop is asleep, calls `wake` until it is not.
    pub fn push(&self, add: impl FnOnce(&mut PendingEvents), mut wake: impl FnMut()) {
        let mut state = self.lock();
        add(state.pending.get_or_insert_default());
        self.changed.notify_all();
        // One wake-up is not enough: miniquad waits for one event more than it finds pending.
        while state.is_loop_asleep {
            wake();
            let retry = Duration::from_millis(2);
            let waited = self.changed.wait_timeout_while(state, retry, |it| it.is_loop_asleep);
            state = waited.expect(NOT_POISONED).0;
            if state.pending.is_none() {
                return;
            }
        }
    }

    /// Ends the program with everything saved. A sleeping loop has saved everything already, so
    /// the process ends at once. A busy one saves and ends after its present frame.
    pub fn shut_down(&self, shutdown: Shutdown) {
        self.push(|pending| pending.shutdown = Some(shutdown.clone()), || shutdown.exit());
    }

    /// Takes the pending events. If there are none, waits up to `timeout` for one.
    pub fn take(&self, timeout: Duration) -> PendingEvents {
        let waited =
            self.changed.wait_timeout_while(self.lock(), timeout, |it| it.pending.is_none());
        let mut state = waited.expect(NOT_POISONED).0;
        self.changed.notify_all();
        std::mem::take(&mut *state).pending.unwrap_or_default()
    }

    /// Waits for `timeout`, to limit the frame rate. A press of a key or a button ends the wait
    /// early, so that the limit adds no input latency.
    pub fn wait_for_press(&self, timeout: Duration) {
        let is_press = |input: &Input| matches!(input, Input::KeyDown(_) | Input::ButtonDown(_));
        let has_no_press =
            |state: &mut QueueState| !state.pending.iter().flat_map(|it| &it.inputs).any(is_press);
        let mut state = self.lock();
        state.is_loop_asleep = false;
        drop(self.changed.wait_timeout_while(state, timeout, has_no_press));
    }

    /// Marks the loop as asleep, unless events are pending. Returns whether it may sleep.
    pub fn try_sleep(&self) -> bool {
        let mut state = self.lock();
        state.is_loop_asleep = state.pending.is_none();
        state.is_loop_asleep
    }

    fn lock(&self) -> MutexGuard<'_, QueueState> {
        self.state.lock().expect(NOT_POISONED)
    }
}
