//! The one view of a board that every screen uses.

mod camera;
mod dots;
mod effects;
mod ground;
mod look;
mod pieces;
mod projection;
mod view;

pub use dots::Dots;
pub use look::{draw_cell, draw_thumbnail, form_of};
pub use projection::{Projection, middle, unit};
pub use view::{BoardView, plans_of};
