//! The three screens of the puzzles: the `list` to choose from, the wait while one is `generating`,
//! and the `puzzle` itself.
//!
//! The list shows the `cards` of the `catalogue`. A puzzle has `hints` and `advice` (the danger marks
//! and previews), stores its position through `saving`, and asks its `series` what comes next.

mod advice;
mod cards;
mod catalogue;
mod generating;
mod hints;
mod list;
mod puzzle;
mod saving;
mod series;

pub use generating::{Generating, puzzle_from_outside};
pub use list::PuzzleList;
pub use puzzle::Puzzle;
