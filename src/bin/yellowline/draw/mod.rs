//! All drawing.
//!
//! Nothing is drawn straight to the screen. Code fills a `Canvas` from `paint`, which is a plain list
//! of shapes, sprites and text, so that it can be tested with no window. `board` draws and animates a
//! game on such a canvas. A finished canvas goes either to the window, by `gpu`, or to an SVG, PNG or
//! GIF file, by `picture`.

pub mod board;
pub mod gpu;
pub mod paint;
pub mod picture;
