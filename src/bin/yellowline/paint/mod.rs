//! Drawing without a window. A screen paints a [`Canvas`], which is only a list of things to show.

mod canvas;
pub mod faces;
mod font;
mod rect;
mod shape;
mod theme;

pub use canvas::{Canvas, Hotspot, Item};
pub use font::Font;
pub use rect::{Align, Rect};
pub use shape::{Form, Shape};
pub use theme::{Color, Theme};

/// How much of each pixel a shape or a text covers, row by row.
pub struct Mask {
    pub width: usize,
    pub coverage: Vec<u8>,
}
