//! Ways to play: against a clock, turn by turn with undo, or from a recording.
//!
//! The screens, the benchmarks' bots and the replays all go through these.

mod playback;
mod script;
mod session;
mod timeline;
mod turn_by_turn;

pub use crate::controls::Speed;
pub use playback::{Cue, Playback, Recording};
pub use script::Script;
pub use session::{Clock, Session};
pub use timeline::{Playable, Timeline};
pub use turn_by_turn::TurnByTurn;
