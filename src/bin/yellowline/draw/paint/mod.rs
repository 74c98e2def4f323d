//! Drawing without a window.
//!
//! A screen draws on a [`Canvas`], which is only a display list: rectangles, [`Sprite`]s, lines and
//! text in order, with the places that can be clicked. `gpu` puts a canvas in the window,
//! `picture` turns one into a file, and tests read it directly.
//!
//! The rest of this folder is what a canvas is made of: [`Rect`] for layout, [`Color`] and
//! [`Theme`], [`Font`] for text, and [`Art`], the SVG drawings of `assets/art`. Lengths are in
//! *units*, which are pixels divided by the canvas's scale.

mod art;
mod canvas;
mod color;
mod font;
mod form_factor;
mod panels;
mod rect;
mod sprite;
mod theme;
pub mod typefaces;
mod wall;

pub use art::{Art, Drawing};
pub use canvas::{CachedLayer, Canvas, Hotspot, Item, TileColors};
pub use color::Color;
pub use font::Font;
pub use form_factor::{FormFactor, TOUCH_TARGET};
pub use rect::{Align, Rect};
pub use sprite::Sprite;
pub use theme::Theme;
pub use wall::{Material, Wall};

/// A rasterised drawing or line of text.
pub struct Bitmap {
    pub width: usize,
    /// RGBA, row by row, not premultiplied.
    pub pixels: Vec<[u8; 4]>,
    /// Where its top left corner lies, from that of the tile or the line that it was made for.
    pub offset: glam::Vec2,
}
