//! Still pictures: the icon of one cell, and the thumbnail of a level.

use super::ground::GroundPainter;
use super::moving_parts::{TerrainAnimation, gate, plate};
use super::projection::extent;
use super::{BERRY, Creature, Looks, PREY, Projection, Setting};
use crate::paint::{Art, Canvas, Figure, Rect, Sprite, Wall};
use glam::Vec2;
use yellowline::rules::{Cell, Emblem, Game, Tile};

const MAX_IN_THUMBNAIL: usize = 20;

/// Draws a tile or a creature by itself, as the editor's palette shows it.
pub fn draw_cell(canvas: &mut Canvas, cell: Cell, setting: &Setting, centre: Vec2, side: f32) {
    match cell {
        Cell::Empty(tile) => canvas.put_sorted(sprites_of(tile, setting, canvas, centre, side)),
        Cell::Prey => Creature::new(PREY, centre, side * 0.85).draw(canvas),
        Cell::Predator(kind) => Creature::new(Looks::of(kind), centre, side).draw(canvas),
    }
}

/// The sprites of the icon for `tile`.
fn sprites_of(
    tile: Tile,
    setting: &Setting,
    canvas: &Canvas,
    centre: Vec2,
    side: f32,
) -> Vec<Sprite> {
    let wall = setting.palette(canvas.theme).wall;
    let figure = match tile {
        Tile::Wall => {
            Figure::Wall(Wall { material: setting.dressing.material, joins: [false; 4] }, wall)
        }
        Tile::Floor => Art::BareFloor.inked(wall),
        Tile::Pit => Art::Pit.into(),
        Tile::Berry => Art::Berry.inked(BERRY),
        Tile::Exit => Art::Exit.into(),
        Tile::Crate => Art::Crate.into(),
        Tile::SunPlate => return plate(Emblem::Sun, centre, side, false).into(),
        Tile::MoonPlate => return plate(Emblem::Moon, centre, side, false).into(),
        Tile::SunGate => return gate(Emblem::Sun, centre, side, 1.0, 0.0).collect(),
        Tile::MoonGate => return gate(Emblem::Moon, centre, side, 1.0, 0.0).collect(),
    };
    vec![Sprite::new(figure, centre, side)]
}

/// Draws all of `game` small, with no plans and no animation.
pub fn draw_thumbnail(canvas: &mut Canvas, area: Rect, game: &Game, setting: &Setting) {
    let (board, terrain) = (game.board(), game.board().terrain());
    let tile = Projection::fitting_tile(area, terrain.grid()).min(area.height() / 4.0);
    let projection = &Projection::new(area, extent(terrain.grid()) / 2.0, tile, canvas.scale);
    let painter = GroundPainter {
        board,
        terrain_animation: &TerrainAnimation::default(),
        setting,
        projection,
        landmarks: &[],
        door_shut: f32::from(game.berries() > 0),
    };
    painter.draw_ground(canvas);
    painter.draw_moving_parts(canvas, &[]);
    painter.draw_berries_and_exits(canvas);
    let predators =
        board.predators().iter().take(MAX_IN_THUMBNAIL).map(|it| (Looks::of(it.kind()), it.at()));
    for (looks, at) in predators.chain([(PREY, board.prey())]) {
        Creature::new(looks, projection.centre(at), projection.tile * 1.1).draw(canvas);
    }
}
