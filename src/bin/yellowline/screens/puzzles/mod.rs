//! The three screens of the puzzles: the `list` to choose from, the wait while one is `generating`,
//! and the `puzzle` itself.
//!
//! The list shows `cards`, which `list_contents` puts in order. `source` has what depends on where
//! a puzzle came from, such as which one is next.

mod cards;
mod generating;
mod list;
mod list_contents;
mod puzzle;
mod source;

pub use generating::{Generating, puzzle_from_outside};
pub use list::PuzzleList;
pub use puzzle::Puzzle;
