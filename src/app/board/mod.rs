//! The one view of a board that every screen uses.

mod camera;
mod effects;
mod ground;
mod lens;
mod look;
mod pieces;
mod view;

pub use lens::{Lens, middle};
pub use look::{draw_cell, draw_thumbnail, form_of};
pub use pieces::{Dots, MOST_PLANNED};
pub use view::BoardView;
