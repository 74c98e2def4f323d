//! Still pictures: the icon of one cell, and the thumbnail of a level.

use super::ground::GroundPainter;
use super::moving_parts::{TerrainAnimation, gate, plate};
use super::projection::grid_size;
use super::{Appearance, BERRY, Biome, Creature, PREY, Projection};
use crate::draw::paint::{Art, Canvas, Drawing, Rect, Sprite, Wall};
use glam::Vec2;
use yellowline::rules::{Cell, Game, GateSymbol, Tile};

const MAX_IN_THUMBNAIL: usize = 20;

/// Draws a tile or a creature by itself, as the editor's palette shows it.
pub fn draw_cell(canvas: &mut Canvas, cell: Cell, biome: &Biome, centre: Vec2, side: f32) {
    match cell {
        Cell::Empty(tile) => canvas.put_batched(sprites_of(tile, biome, canvas, centre, side)),
        Cell::Prey => Creature::new(PREY, centre, side * 0.85).draw(canvas),
        Cell::Predator(kind) => Creature::new(Appearance::of(kind), centre, side).draw(canvas),
    }
}

/// The sprites of the icon for `tile`.
fn sprites_of(tile: Tile, biome: &Biome, canvas: &Canvas, centre: Vec2, side: f32) -> Vec<Sprite> {
    let wall = biome.palette(canvas.theme).wall;
    let drawing = match tile {
        Tile::Wall => {
            Drawing::Wall(Wall { material: biome.decoration.material, joins: [false; 4] }, wall)
        }
        Tile::Floor => Art::BareFloor.colored(wall),
        Tile::Pit => Art::Pit.into(),
        Tile::Berry => Art::Berry.colored(BERRY),
        Tile::Exit => Art::Exit.into(),
        Tile::Crate => Art::Crate.into(),
        Tile::SunPlate => return plate(GateSymbol::Sun, centre, side, false).into(),
        Tile::MoonPlate => return plate(GateSymbol::Moon, centre, side, false).into(),
        Tile::SunGate => return gate(GateSymbol::Sun, centre, side, 1.0, 0.0).collect(),
        Tile::MoonGate => return gate(GateSymbol::Moon, centre, side, 1.0, 0.0).collect(),
    };
    vec![Sprite::new(drawing, centre, side)]
}

/// Draws all of `game` small, with no plans and no animation.
pub fn draw_thumbnail(canvas: &mut Canvas, area: Rect, game: &Game, biome: &Biome) {
    let (board, terrain) = (game.board(), game.board().terrain());
    let tile = Projection::fitting_tile(area, terrain.grid()).min(area.height() / 4.0);
    let projection = &Projection::new(area, grid_size(terrain.grid()) / 2.0, tile, canvas.scale);
    let painter = GroundPainter {
        board,
        terrain_animation: &TerrainAnimation::default(),
        biome,
        projection,
        landmarks: &[],
        door_shut: f32::from(game.berries() > 0),
    };
    painter.draw_ground(canvas);
    painter.draw_moving_parts(canvas, &[]);
    painter.draw_berries_and_exits(canvas);
    let predators = board
        .predators()
        .iter()
        .take(MAX_IN_THUMBNAIL)
        .map(|it| (Appearance::of(it.kind()), it.at()));
    for (appearance, at) in predators.chain([(PREY, board.prey())]) {
        Creature::new(appearance, projection.centre(at), projection.tile * 1.1).draw(canvas);
    }
}
