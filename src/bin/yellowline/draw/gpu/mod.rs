//! Puts a canvas on the screen with macroquad.
//!
//! The `painter` goes through the canvas's items, and keeps a texture for each drawing and each piece
//! of text. `tiles` draws a whole board as one texture. `static_layer` caches the scenery that stays
//! the same from frame to frame, in an `offscreen` render target.

mod offscreen;
mod painter;
mod static_layer;
mod tiles;

pub use painter::Painter;
