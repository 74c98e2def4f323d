//! Converts between tile coordinates and canvas coordinates.

use crate::draw::paint::Rect;
use glam::{Vec2, vec2};
use yellowline::rules::{Direction, Grid, Pos};

/// Where a board lies on the canvas, and which part of it shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Projection {
    /// The part of the canvas that the board may be drawn in.
    pub area: Rect,
    /// The top left corner of tile (0,0), on the canvas.
    pub origin: Vec2,
    /// The side of a tile.
    pub tile: f32,
}

/// The middle of the tile at `pos`, in tiles.
pub fn tile_centre(pos: Pos) -> Vec2 {
    vec2(pos.x as f32, pos.y as f32) + 0.5
}

/// The unit vector in `direction`.
pub fn unit_vector(direction: Direction) -> Vec2 {
    tile_centre(direction.offset()) - 0.5
}

/// The width and height of `grid`, in tiles.
pub fn grid_size(grid: &Grid) -> Vec2 {
    vec2(grid.width() as f32, grid.height() as f32)
}

/// Rounds the side of a tile down to whole `pixels`, unless it is less than one.
pub fn snap_tile_side(pixels: f32) -> f32 {
    if pixels >= 1.0 { (pixels + 0.001).floor() } else { pixels }
}

impl Projection {
    /// A projection with `centre`, in tiles, in the middle of `area`. Tiles get whole pixels if they can,
    /// so that the grid is even.
    pub fn new(area: Rect, centre: Vec2, tile: f32, scale: f32) -> Self {
        let tile = snap_tile_side((tile * scale).max(0.01)) / scale;
        Self { area, origin: ((area.centre() - centre * tile) * scale).round() / scale, tile }
    }

    /// The side of the largest tile with which all of `grid` fits `area`.
    pub fn fitting_tile(area: Rect, grid: &Grid) -> f32 {
        (area.size() / grid_size(grid)).min_element()
    }

    /// Where a point given in tiles lies on the canvas.
    pub fn place(&self, point: Vec2) -> Vec2 {
        self.origin + point * self.tile
    }

    pub fn centre(&self, pos: Pos) -> Vec2 {
        self.place(tile_centre(pos))
    }

    pub fn rect(&self, pos: Pos) -> Rect {
        Rect::around(self.centre(pos), Vec2::splat(self.tile))
    }

    pub fn board_rect(&self, grid: &Grid) -> Rect {
        Rect::new(self.origin, grid_size(grid) * self.tile)
    }

    /// Which point, in tiles, lies at `place` on the canvas.
    pub fn point_at(&self, place: Vec2) -> Vec2 {
        (place - self.origin) / self.tile
    }

    /// The tile under `point`, which may be off the board.
    pub fn tile_at(&self, point: Vec2) -> Pos {
        let tile = self.point_at(point).floor().clamp_length_max(1e6);
        Pos::new(tile.x as i32, tile.y as i32)
    }

    /// The tiles of `grid` that are in sight, or none if there are more than `max_count`.
    pub fn visible_tiles(&self, grid: &Grid, max_count: usize) -> Vec<Pos> {
        let [first, last] =
            [self.area.min, self.area.max].map(|corner| grid.clamp(self.tile_at(corner)));
        if (first.x..last.x + 1).len() * (first.y..last.y + 1).len() > max_count {
            return Vec::new();
        }
        (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Pos::new(x, y))).collect()
    }

    /// Whether the tile at `pos` is in sight, or nearly so.
    pub fn shows(&self, pos: Pos) -> bool {
        self.area.inset(-self.tile, -self.tile).contains(self.centre(pos))
    }
}
