//! Drawing the tiles, at a cost that follows the window and not the board.

use super::{Projection, draw_cell};
use crate::paint::{Canvas, Item, Rect};
use glam::{Vec2, vec2};
use yellowline::rules::{Cell, Pos, Terrain, Tile};

/// A smaller tile is one flat colour, with no grid.
const SMALLEST_DETAILED: f32 = 7.0;
const MOST_LANDMARKS: usize = 300;

/// The exits and berries that stay in sight when tiles are too small to see.
pub fn landmarks(terrain: &Terrain) -> Vec<Pos> {
    let left = |tile| terrain.grid().find(tile).filter(move |&pos| terrain.get(pos) == tile);
    [Tile::Exit, Tile::Berry].into_iter().flat_map(|tile| left(tile).take(MOST_LANDMARKS)).collect()
}

pub fn draw(canvas: &mut Canvas, projection: &Projection, terrain: &Terrain, landmarks: &[Pos]) {
    let (theme, grid) = (canvas.theme, terrain.grid());
    let rect = projection.board_rect(grid);
    let border = if rect.width() < 200.0 { 1.0 } else { 2.0 };
    canvas.frame(rect.inset(-border, -border), border, theme.wall.faded(0.7));
    canvas.items.push(Item::Tiles { terrain: terrain.clone(), rect });
    let draw_all = |canvas: &mut Canvas, places: &[Pos], side: f32| {
        for tile in Tile::ALL {
            let alike = places.iter().filter(|&&pos| terrain.get(pos) == tile);
            let centres: Vec<Vec2> = alike.map(|&pos| projection.centre(pos)).collect();
            draw_cell(canvas, Cell::Empty(tile), &centres, side);
        }
    };
    if projection.tile < SMALLEST_DETAILED {
        return draw_all(canvas, landmarks, projection.tile.max(11.0));
    }

    let (first, last) = (
        grid.clamp(projection.tile_at(projection.area.min)),
        grid.clamp(projection.tile_at(projection.area.max)),
    );
    let visible = (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Pos::new(x, y)));
    let things: Vec<Pos> =
        visible.filter(|&pos| !matches!(terrain.get(pos), Tile::Floor | Tile::Wall)).collect();
    things.iter().for_each(|&pos| canvas.fill(projection.rect(pos), theme.floor));
    // The grid is the walls' own colour, so it shows only on the floor.
    let (line, pixel) = (theme.wall.faded(0.2), 1.0 / canvas.scale);
    for x in first.x.max(1)..=last.x {
        canvas.fill(
            Rect::new(projection.place(vec2(x as f32, 0.0)), vec2(pixel, rect.height())),
            line,
        );
    }
    for y in first.y.max(1)..=last.y {
        canvas.fill(
            Rect::new(projection.place(vec2(0.0, y as f32)), vec2(rect.width(), pixel)),
            line,
        );
    }
    draw_all(canvas, &things, projection.tile);
}
