//! The camera: zooming and panning over a board.

use super::projection::{Projection, grid_size, tile_centre};
use crate::draw::paint::Rect;
use glam::Vec2;
use yellowline::rules::{Grid, Pos};

const MAX_TILE_SIDE: f32 = 150.0;

/// The margin around a board, for creatures that are drawn larger than their tile.
pub const CAMERA_MARGIN: f32 = 9.0;

/// Shows the whole board until it is zoomed in. Then it scrolls to keep one tile, the focus, in
/// sight.
#[derive(Default)]
pub struct Camera {
    pub projection: Projection,
    /// The side of a tile, or `None` to fit the whole board.
    zoomed_tile: Option<f32>,
    /// The point in the middle of the area, in tiles.
    centre: Vec2,
    focus: Pos,
}

impl Camera {
    /// Updates the projection for this frame.
    pub fn lay_out(&mut self, area: Rect, scale: f32, grid: &Grid, focus: Pos) {
        let fitting = Projection::fitting_tile(area.inset(CAMERA_MARGIN, CAMERA_MARGIN), grid)
            .clamp(0.01, MAX_TILE_SIDE);
        self.zoomed_tile = self.zoomed_tile.filter(|&tile| tile > fitting * 1.01);
        let tile =
            Projection::new(area, self.centre, self.zoomed_tile.unwrap_or(fitting), scale).tile;
        let half_visible = area.size() / tile / 2.0;
        if std::mem::replace(&mut self.focus, focus) != focus {
            let slack = half_visible * 0.6;
            self.centre = self.centre.clamp(tile_centre(focus) - slack, tile_centre(focus) + slack);
        }
        let nearest_edge = half_visible.min(grid_size(grid) / 2.0);
        self.centre = self.centre.clamp(nearest_edge, grid_size(grid) - nearest_edge);
        self.projection = Projection::new(area, self.centre, tile, scale);
    }

    /// Zooms in by `notches`, or out if that is negative. The point under `anchor` stays in place.
    /// With no anchor, the view centres on the focus.
    pub fn zoom(&mut self, notches: isize, anchor: Option<Vec2>) {
        let before = self.projection.tile.max(0.01);
        // Tile sizes snap to whole pixels, so on small tiles a smaller factor might change nothing.
        let factor: f32 = if before < 4.0 { 2.0 } else { 1.4 };
        let tile = (before * factor.powi(notches as i32)).min(MAX_TILE_SIDE);
        self.zoomed_tile = Some(tile);
        self.centre = match anchor.map(|anchor| anchor - self.projection.area.centre()) {
            Some(offset) => self.centre + offset / before - offset / tile,
            None => tile_centre(self.focus),
        };
    }

    /// Zooms to tiles of side `tile`, so that the board's `point`, in tiles, lies at `at` on the
    /// canvas. A pinch gesture uses this.
    pub fn pinch(&mut self, point: Vec2, at: Vec2, tile: f32) {
        let tile = tile.clamp(0.01, MAX_TILE_SIDE);
        self.zoomed_tile = Some(tile);
        self.centre = point - (at - self.projection.area.centre()) / tile;
    }

    /// Slides the board by `offset` on the canvas.
    pub fn pan(&mut self, offset: Vec2) {
        self.centre -= offset / self.projection.tile.max(0.01);
    }

    /// Zooms out to the whole board.
    pub fn fit(&mut self) {
        self.zoomed_tile = None;
    }
}
