//! Puzzles: choosing one, waiting for a new one, and playing it.

mod advice;
mod cards;
mod generating;
mod hints;
mod list;
mod puzzle;

pub use generating::Generating;
pub use list::PuzzleList;
pub use puzzle::Puzzle;

use yellowline::level::Level;
use yellowline::puzzle::campaign;

fn campaign_levels() -> impl Iterator<Item = &'static Level> {
    campaign().iter().flat_map(|chapter| &chapter.levels)
}

/// Where in the campaign a level with the same rows is.
fn campaign_index(level: &Level) -> Option<usize> {
    campaign_levels().position(|each| each.setup == level.setup)
}
