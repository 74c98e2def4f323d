//! Pipes with deadlines on Unix: non-blocking, and waited for with `poll`.

use super::{CHUNK_BYTES, Received, TimedOut};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio};
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::AsFd;
use std::process::{ChildStdin, ChildStdout};
use std::time::Instant;

/// A bot's standard input and output.
pub struct Pipes {
    input: Option<ChildStdin>,
    output: ChildStdout,
    chunk: Vec<u8>,
}

impl Pipes {
    pub fn new(input: ChildStdin, output: ChildStdout) -> io::Result<Self> {
        ioctl_fionbio(&input, true)?;
        Ok(Self { input: Some(input), output, chunk: vec![0; CHUNK_BYTES] })
    }

    /// Writes all of `bytes`. A bot that has closed its input is no error, as it may have answered.
    pub fn send(&mut self, mut bytes: &[u8], deadline: Instant) -> Result<(), TimedOut> {
        while let Some(input) = self.input.as_mut().filter(|_| !bytes.is_empty()) {
            match input.write(bytes) {
                Ok(count) => bytes = &bytes[count..],
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    wait_until_ready(input, PollFlags::OUT, deadline)?
                }
                Err(_) => self.close_input(),
            }
        }
        Ok(())
    }

    /// Waits for some output, and appends it to `buffer`.
    pub fn receive(&mut self, buffer: &mut Vec<u8>, deadline: Instant) -> Received {
        if wait_until_ready(&self.output, PollFlags::IN, deadline).is_err() {
            return Received::TimedOut;
        }
        let count = self.output.read(&mut self.chunk).unwrap_or(0);
        buffer.extend(&self.chunk[..count]);
        if count == 0 { Received::EndOfOutput } else { Received::Bytes }
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }
}

fn wait_until_ready(pipe: &impl AsFd, event: PollFlags, deadline: Instant) -> Result<(), TimedOut> {
    loop {
        let time_left = Timespec::try_from(deadline.saturating_duration_since(Instant::now()));
        match poll(&mut [PollFd::new(pipe, event)], time_left.ok().as_ref()) {
            Ok(1..) => return Ok(()),
            Err(Errno::INTR) => {}
            Ok(0) | Err(_) => return Err(TimedOut),
        }
    }
}
