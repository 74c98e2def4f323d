//! The size of a board's picture, and where the board lies in it.

use super::Format;
use crate::board::{CAMERA_MARGIN, extent, whole_tile};
use crate::paint::{Align, Canvas, Rect, Theme};
use glam::{UVec2, Vec2, vec2};
use yellowline::rules::Grid;

/// In units of the canvas. A board gets the room that it has in the usual window, so that dots,
/// creatures and words have the proportions that they have there.
const ROOM: Vec2 = vec2(1074.0, 606.0);
const LARGEST_TILE: f32 = 96.0;
/// For scenery, and for what reaches beyond the board.
pub const MARGIN: f32 = 48.0;
const SMALLEST: Vec2 = Vec2::splat(220.0);
/// Keeps the arcade's gauges off the edge.
const HEADROOM: f32 = 8.0;

/// Pixels to a unit, if no width is asked for.
const STILL_SCALE: f32 = 1.5;
const FILM_SCALE: f32 = 0.85;

#[derive(Clone, Copy)]
pub struct Framing {
    pub pixels: UVec2,
    /// Pixels to a unit.
    pub scale: f32,
    /// In units.
    board_width: f32,
}

impl Framing {
    /// In pixels.
    pub const LONGEST_SIDE: u32 = 4096;

    /// The picture is exactly `width` pixels wide, if that is given.
    pub fn new(grid: &Grid, format: Format, width: Option<u32>) -> Self {
        let tile = (ROOM / extent(grid)).min_element().min(LARGEST_TILE);
        let board = extent(grid) * tile;
        let size = (board + 2.0 * MARGIN).max(SMALLEST);
        let tile_pixels = match (width, format) {
            (Some(width), _) => whole_tile(tile * width as f32 / size.x),
            (None, Format::Gif) => whole_tile(tile * FILM_SCALE).max(tile.min(1.0)),
            // No tile is left out, however many there are.
            (None, _) => (tile * STILL_SCALE).round().max(1.0),
        };
        let scale = tile_pixels / tile;
        let snug = (size * scale).round().as_uvec2().max(UVec2::ONE);
        Self { pixels: snug.with_x(width.unwrap_or(snug.x)), scale, board_width: board.x }
    }

    pub fn canvas(&self, theme: &'static Theme) -> Canvas {
        Canvas::new(theme, self.bounds(), self.scale)
    }

    /// What the camera is to fill.
    pub fn area(&self) -> Rect {
        // A hair more, or rounding could cost each tile a pixel.
        let width = self.board_width + 2.0 * CAMERA_MARGIN + 0.01;
        self.bounds().inset(0.0, HEADROOM).strip(width, Align::Centre)
    }

    fn bounds(&self) -> Rect {
        Rect::new(Vec2::ZERO, self.pixels.as_vec2() / self.scale)
    }
}
