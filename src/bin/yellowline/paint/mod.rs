//! Drawing without a window. A screen paints a [`Canvas`], which is only a list of things to show.

mod art;
mod canvas;
mod color;
pub mod faces;
mod font;
mod form;
mod furniture;
mod rect;
mod sprite;
mod theme;
mod wall;

pub use art::{Art, Figure};
pub use canvas::{Canvas, Hotspot, Inset, Item, TileColors};
pub use color::Color;
pub use font::Font;
pub use form::{FINGER, Form};
pub use rect::{Align, Rect};
pub use sprite::Sprite;
pub use theme::Theme;
pub use wall::{Material, Wall};

/// Pixels, row by row.
pub struct Bitmap {
    pub width: usize,
    pub pixels: Vec<[u8; 4]>,
    /// Where its corner lies from that of the square or line that it was made for.
    pub offset: glam::Vec2,
}
