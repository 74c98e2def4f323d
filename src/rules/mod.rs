//! The rules of the chase: exact, and free of clocks, I/O, floats and hash order.
//!
//! A [`Setup`] says where everything starts. From it comes either a [`Game`], which can be won or
//! lost, or a free [`Chase`], in which nothing ends. Both change only by the two kinds of
//! [`Event`], and both show their state as a [`Board`]. Start reading at [`Line`].

mod activity;
mod board;
mod charge;
mod chase;
mod course;
mod distances;
mod forecast;
mod game;
mod gates;
mod geometry;
mod grid;
mod influx;
mod kinds;
mod line;
mod predator;
mod report;
mod routes;
mod setup;
mod sight;
mod slide;
mod strips;
mod terrain;
mod tile_set;
mod walk;

pub use board::Board;
pub use chase::Chase;
pub use distances::Distances;
pub use forecast::{Ending, Plan};
pub use game::{Event, Game, Outcome, Timing};
pub use geometry::{Direction, Pos};
pub use grid::Grid;
pub(crate) use influx::Influx;
pub use kinds::{Emblem, Kind, Tile};
pub use line::{Line, Step};
pub use predator::Predator;
pub use report::{Fate, Happening, Refusal, Report, Stop};
pub use setup::{Cell, Setup, Spawn};
pub use slide::{Objection, SimpleStep};
pub use terrain::Terrain;
pub use walk::Walk;
