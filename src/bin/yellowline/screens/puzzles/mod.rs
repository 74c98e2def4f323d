//! Puzzles: choosing one, waiting for a new one, and playing it.

mod advice;
mod cards;
mod catalogue;
mod generating;
mod hints;
mod list;
mod puzzle;
mod series;

pub use generating::Generating;
pub use list::PuzzleList;
pub use puzzle::Puzzle;
