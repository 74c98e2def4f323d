//! The size of a board's picture, and where the board lies in it.

use super::Format;
use crate::draw::board::{CAMERA_MARGIN, grid_size, snap_tile_side};
use crate::draw::paint::{Align, Canvas, Rect, Theme};
use glam::{UVec2, Vec2, vec2};
use yellowline::rules::Grid;

/// The space for the board, in canvas units. It is what a board gets in the default window, so that
/// dots, creatures and words have the same proportions as there.
const BOARD_AREA: Vec2 = vec2(1074.0, 606.0);
const MAX_TILE: f32 = 96.0;
/// The space round the board, for scenery and for sprites that overhang the edge.
pub const MARGIN: f32 = 48.0;
const MIN_SIZE: Vec2 = Vec2::splat(220.0);
/// Keeps the arcade's score and lives away from the top edge.
const HEADROOM: f32 = 8.0;

/// Pixels per unit for a still picture and for a GIF, if no width is asked for.
const STILL_SCALE: f32 = 1.5;
const GIF_SCALE: f32 = 0.85;

/// The size of a picture.
#[derive(Clone, Copy)]
pub struct Framing {
    pub pixels: UVec2,
    /// Pixels per unit.
    pub scale: f32,
    /// The width of the board itself, in units.
    board_width: f32,
}

impl Framing {
    /// The largest width or height of a picture, in pixels.
    pub const MAX_SIDE: u32 = 4096;

    /// The picture is exactly `width` pixels wide, if that is given.
    pub fn new(grid: &Grid, format: Format, width: Option<u32>) -> Self {
        let tile = (BOARD_AREA / grid_size(grid)).min_element().min(MAX_TILE);
        let board = grid_size(grid) * tile;
        let size = (board + 2.0 * MARGIN).max(MIN_SIZE);
        let tile_pixels = match (width, format) {
            (Some(width), _) => snap_tile_side(tile * width as f32 / size.x),
            (None, Format::Gif) => snap_tile_side(tile * GIF_SCALE).max(tile.min(1.0)),
            // At least one pixel for each tile, however many there are.
            (None, _) => (tile * STILL_SCALE).round().max(1.0),
        };
        let scale = tile_pixels / tile;
        let fitted = (size * scale).round().as_uvec2().max(UVec2::ONE);
        Self { pixels: fitted.with_x(width.unwrap_or(fitted.x)), scale, board_width: board.x }
    }

    pub fn canvas(&self, theme: &'static Theme) -> Canvas {
        Canvas::new(theme, self.bounds(), self.scale)
    }

    /// The area that the board's camera is to fill.
    pub fn area(&self) -> Rect {
        // Slightly more than is needed, or rounding could cost each tile a pixel.
        let width = self.board_width + 2.0 * CAMERA_MARGIN + 0.01;
        self.bounds().inset(0.0, HEADROOM).strip(width, Align::Centre)
    }

    fn bounds(&self) -> Rect {
        Rect::new(Vec2::ZERO, self.pixels.as_vec2() / self.scale)
    }
}
