//! The rules of the chase. They are deterministic: they use no clock, I/O, floats or hash order.
//!
//! A [`Setup`] says where everything starts. From it you make a [`Game`], which can be won or lost.
//! A [`Chase`] is the same pursuit with no end. Both change only by an [`Event`], which is a move
//! of the prey or a tick of the predators. Both return a [`Report`] of what happened, show their
//! state as a [`Board`], and forecast a [`Plan`] for each predator.
//!
//! Start reading at `predators/line.rs`, the line predator, and `line.rs`, the algorithm under it.
//! Then `game.rs` has the order of a turn, and `board.rs` its parts. `pathfinding/` serves the
//! trackers, and `key.rs` packs a position for the solver.

mod bit_grid;
mod board;
mod chase;
mod distance_map;
mod game;
mod gates;
mod geometry;
mod grid;
mod key;
mod line;
mod pathfinding;
mod pending_wave;
mod plan;
mod predators;
mod report;
mod setup;
mod sight;
mod terrain;
mod tick_summary;
mod tile;
mod tile_set;

pub use board::Board;
pub use chase::Chase;
pub use distance_map::DistanceMap;
pub use game::{Event, Game, Outcome, Timing};
pub use geometry::{Direction, Pos};
pub use grid::Grid;
pub(crate) use key::{KeyScope, KeyWriter};
pub use line::{Line, Step};
pub use pathfinding::TrackerDistances;
pub(crate) use pending_wave::PendingWave;
pub use plan::{Ending, Motion, Plan};
pub use predators::{Kind, Predator, Rejection, SimpleStep};
pub use report::{Fate, Happening, Refusal, Report, Stop};
pub use setup::{Cell, Setup, Spawn};
pub use terrain::Terrain;
pub use tile::{GateSymbol, Tile};
pub(crate) use tile_set::set_bits;
