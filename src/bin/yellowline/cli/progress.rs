//! A progress bar on the terminal, for the commands that can take a while.

use indicatif::{ProgressBar, ProgressStyle};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;
use yellowline::job::Watch;

/// Runs `work`, and shows a progress bar if it takes more than a quarter of a second.
pub fn with_progress<T>(label: &'static str, work: impl FnOnce(&Watch) -> T) -> T {
    let progress = &Watch::default();
    let (working, finished) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let style =
                ProgressStyle::with_template("{bar:30} {pos}% {msg}").expect("a valid template");
            let bar = ProgressBar::new(100).with_style(style).with_message(label);
            while finished.recv_timeout(Duration::from_millis(250))
                == Err(RecvTimeoutError::Timeout)
            {
                bar.set_position(progress.percent().into());
            }
            bar.finish_and_clear();
        });
        // Dropping the sender stops the bar, even if `work` panics.
        let _until_done = working;
        work(progress)
    })
}
