//! The one view of a board that every screen uses.

mod camera;
mod dots;
mod effects;
mod ground;
mod lens;
mod look;
mod pieces;
mod view;

pub use dots::Dots;
pub use lens::{Lens, middle, unit};
pub use look::{draw_cell, draw_thumbnail, form_of};
pub use view::{BoardView, plans_of};
