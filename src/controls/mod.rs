//! Real-time input: how held keys and a clock become the moves and ticks that the rules take.
//!
//! [`HeldKeys`] implements key repeat, at the rate of a [`KeyRepeat`]. A [`Scheduler`] merges its
//! steps with the ticks of a fixed time step, in the order of their times. A [`Speed`] scales both.
//!
//! Nothing here reads a clock or a keyboard. The caller passes the time, so the window, the tests
//! and a simulated player all get the same behaviour.

mod held_keys;
mod scheduler;
mod speed;

pub use held_keys::{HeldKeys, KeyRepeat};
pub use scheduler::Scheduler;
pub use speed::Speed;
