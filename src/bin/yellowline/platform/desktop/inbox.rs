//! What other threads have heard, for the next frame.

use crate::input::Input;
use std::sync::{Condvar, Mutex, MutexGuard};
use std::time::Duration;

#[derive(Default)]
pub struct Mail {
    pub inputs: Vec<Input>,
    /// The system has wiped or resized the window.
    pub is_exposed: bool,
    /// The window has entered or left full screen.
    pub full_screen: Option<bool>,
    pub shutdown: Option<Shutdown>,
}

/// Why the program must end, though the user has not asked for that in the window.
#[derive(Clone)]
pub enum Shutdown {
    Signal,
    /// No more input will come, for this reason.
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

#[derive(Default)]
struct Tray {
    mail: Option<Mail>,
    /// No frame will come by itself, and so everything is saved.
    is_resting: bool,
}

#[derive(Default)]
pub struct Inbox {
    tray: Mutex<Tray>,
    changed: Condvar,
}

impl Inbox {
    /// Adds to the mail, and calls `wake` until a resting window has taken it.
    pub fn post(&self, write: impl FnOnce(&mut Mail), mut wake: impl FnMut()) {
        let mut tray = self.tray();
        write(tray.mail.get_or_insert_default());
        self.changed.notify_all();
        // Once is not enough: miniquad waits for one event more than it finds pending.
        while tray.is_resting {
            wake();
            let waited =
                self.changed.wait_timeout_while(tray, Duration::from_millis(2), |it| it.is_resting);
            tray = waited.expect("nothing panics with it").0;
            if tray.mail.is_none() {
                return;
            }
        }
    }

    /// Ends the program with everything saved. A sleeping window has saved everything already, so
    /// the process ends at once. A busy one saves and ends after its present frame.
    pub fn shut_down(&self, shutdown: Shutdown) {
        self.post(|mail| mail.shutdown = Some(shutdown.clone()), || shutdown.exit());
    }

    /// Takes the mail, after waiting for some for up to `patience`.
    pub fn take(&self, patience: Duration) -> Mail {
        let waited = self.changed.wait_timeout_while(self.tray(), patience, |it| it.mail.is_none());
        let mut tray = waited.expect("nothing panics with it").0;
        self.changed.notify_all();
        std::mem::take(&mut *tray).mail.unwrap_or_default()
    }

    /// Waits out `patience`, unless a press comes: that should be shown with no delay.
    pub fn wait_for_press(&self, patience: Duration) {
        let is_press = |input: &Input| matches!(input, Input::KeyDown(_) | Input::ButtonDown(_));
        let has_none =
            |tray: &mut Tray| !tray.mail.iter().flat_map(|mail| &mail.inputs).any(is_press);
        let mut tray = self.tray();
        tray.is_resting = false;
        drop(self.changed.wait_timeout_while(tray, patience, has_none));
    }

    /// Comes to rest, unless mail is waiting.
    pub fn rest(&self) -> bool {
        let mut tray = self.tray();
        tray.is_resting = tray.mail.is_none();
        tray.is_resting
    }

    fn tray(&self) -> MutexGuard<'_, Tray> {
        self.tray.lock().expect("nothing panics with it")
    }
}
