//! Real time: how held keys and a clock become moves and ticks.
//!
//! Nothing here reads a clock or a keyboard. The caller passes the time, so the window, the tests
//! and a simulated player all get the same behaviour.

mod pacer;
mod speed;
mod steering;

pub use pacer::Pacer;
pub use speed::Speed;
pub use steering::{Cadence, Steering};
