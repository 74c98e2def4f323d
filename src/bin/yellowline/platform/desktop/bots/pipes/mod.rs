//! A bot's standard input and output, with a deadline on every read and write.
//!
//! Killing a late bot is not enough to unblock a plain read, because a child that has left the
//! bot's process group may still hold the pipe open. Unix can wait on a pipe with `poll`. Windows
//! cannot, so there two threads do the blocking, at the cost of some microseconds a turn.

#[cfg(unix)]
mod poll;
#[cfg(windows)]
mod threads;

#[cfg(unix)]
pub use poll::Pipes;
#[cfg(windows)]
pub use threads::Pipes;

/// The most bytes that one read takes.
const CHUNK_BYTES: usize = 16 << 10;

/// The deadline passed before the bot had read what was sent.
pub struct TimedOut;

/// The result of waiting for a bot's output.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Received {
    Bytes,
    EndOfOutput,
    TimedOut,
}
