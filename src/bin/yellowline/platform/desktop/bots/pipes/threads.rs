//! Pipes with deadlines on Windows: a thread blocks on each pipe, and we wait on a channel.

use super::{CHUNK_BYTES, Received, TimedOut};
use std::io::{self, Read, Write};
use std::process::{ChildStdin, ChildStdout};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Instant;

/// A bot's standard input and output.
pub struct Pipes {
    to_write: Option<Sender<Vec<u8>>>,
    /// Gets one message for each write that has finished.
    written: Receiver<()>,
    chunks: Receiver<Vec<u8>>,
}

impl Pipes {
    pub fn new(mut input: ChildStdin, mut output: ChildStdout) -> io::Result<Self> {
        let (to_write, queue) = mpsc::channel::<Vec<u8>>();
        let (report_written, written) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            for bytes in queue {
                _ = input.write_all(&bytes);
                _ = report_written.send(());
            }
        })?;
        // The channel is bounded, so that a bot that floods its output cannot fill our memory.
        let (pass_on, chunks) = mpsc::sync_channel(1);
        thread::Builder::new().spawn(move || {
            let mut chunk = vec![0; CHUNK_BYTES];
            while let Ok(count @ 1..) = output.read(&mut chunk)
                && pass_on.send(chunk[..count].to_vec()).is_ok()
            {}
        })?;
        Ok(Self { to_write: Some(to_write), written, chunks })
    }

    /// Writes all of `bytes`. A bot that has closed its input is no error, as it may have answered.
    pub fn send(&mut self, bytes: &[u8], deadline: Instant) -> Result<(), TimedOut> {
        let Some(to_write) = &self.to_write else { return Ok(()) };
        _ = to_write.send(bytes.to_vec());
        let time_left = deadline.saturating_duration_since(Instant::now());
        self.written.recv_timeout(time_left).map_err(|_| TimedOut)
    }

    /// Waits for some output, and appends it to `buffer`.
    pub fn receive(&mut self, buffer: &mut Vec<u8>, deadline: Instant) -> Received {
        match self.chunks.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(chunk) => {
                buffer.extend(chunk);
                Received::Bytes
            }
            Err(RecvTimeoutError::Disconnected) => Received::EndOfOutput,
            Err(RecvTimeoutError::Timeout) => Received::TimedOut,
        }
    }

    pub fn close_input(&mut self) {
        self.to_write = None;
    }
}
