//! Copies a bot's standard error to ours, and keeps its last line for the report of a crash.

use std::io::{self, Read, Write};
use std::process::ChildStderr;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use yellowline::level::Label;

/// How much of the end of the stream is kept.
const TAIL_BYTES: usize = 200;

pub struct StderrForwarder {
    /// Receives the end of the stream, once the bot has closed it.
    tail: Receiver<Vec<u8>>,
}

impl StderrForwarder {
    pub fn start(mut stderr: ChildStderr) -> Self {
        let (sender, tail) = mpsc::channel();
        std::thread::spawn(move || {
            let (mut chunk, mut tail) = ([0; 8192], Vec::new());
            while let Ok(count @ 1..) = stderr.read(&mut chunk) {
                _ = io::stderr().write_all(&chunk[..count]);
                tail.extend(&chunk[..count]);
                tail.drain(..tail.len().saturating_sub(TAIL_BYTES));
            }
            _ = sender.send(tail);
        });
        Self { tail }
    }

    /// Waits up to `timeout` for the stream to end, and returns its last line that is not empty.
    /// That is where Python names the exception.
    pub fn wait_for_last_line(&self, timeout: Duration) -> Option<Label> {
        let tail = self.tail.recv_timeout(timeout).ok()?;
        String::from_utf8_lossy(&tail).lines().map(Label::new).rfind(|line| !line.is_empty())
    }
}
