//! Passes a bot's standard error on to ours, and remembers how it ended.

use std::io::{self, Read, Write};
use std::process::ChildStderr;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use yellowline::level::Label;

/// In bytes.
const LONGEST_TAIL: usize = 200;

pub struct Relay {
    /// Comes when the bot's end of the pipe has closed.
    tail: Receiver<Vec<u8>>,
}

impl Relay {
    pub fn start(mut errors: ChildStderr) -> Self {
        let (sender, tail) = mpsc::channel();
        std::thread::spawn(move || {
            let (mut chunk, mut tail) = ([0; 8192], Vec::new());
            while let Ok(length @ 1..) = errors.read(&mut chunk) {
                _ = io::stderr().write_all(&chunk[..length]);
                tail.extend(&chunk[..length]);
                tail.drain(..tail.len().saturating_sub(LONGEST_TAIL));
            }
            _ = sender.send(tail);
        });
        Self { tail }
    }

    /// Waits until all is passed on, and gives the last line, which is where Python names an error.
    pub fn last_words(&self, patience: Duration) -> Option<Label> {
        let tail = self.tail.recv_timeout(patience).ok()?;
        String::from_utf8_lossy(&tail).lines().map(Label::new).rfind(|line| !line.is_empty())
    }
}
