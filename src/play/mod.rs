//! The ways to drive a game: against a clock, turn by turn with undo, or from a recording.
//!
//! A [`Session`] turns keys and passing time into moves and ticks. [`TurnByTurn`] plays a puzzle,
//! and a [`Playback`] plays a [`Recording`]. Both of those step back through a [`Timeline`], the
//! one undo history. The screens, the benchmarks' bots and the picture exporter all go through
//! these types, so none has game logic of its own.

mod playback;
mod recorded_orders;
mod session;
mod timeline;
mod turn_by_turn;

pub use crate::controls::Speed;
pub use playback::{Playback, Recording, TimedEvent};
pub use recorded_orders::RecordedOrders;
pub use session::{Clock, Session};
pub use timeline::{Playable, Timeline};
pub use turn_by_turn::TurnByTurn;
