//! Pictures of boards and pieces that are not in play.

use super::ground::{Landscape, figure_of};
use super::projection::extent;
use super::{Creature, Looks, PREY, Projection, Setting};
use crate::paint::{Canvas, Rect, Sprite};
use glam::Vec2;
use yellowline::rules::{Cell, Game};

const MOST_IN_THUMBNAIL: usize = 20;

pub fn draw_cell(canvas: &mut Canvas, cell: Cell, setting: &Setting, centre: Vec2, side: f32) {
    match cell {
        Cell::Empty(tile) => canvas.put(Sprite::new(
            figure_of(tile, setting, &setting.palette(canvas.theme)),
            centre,
            side,
        )),
        Cell::Prey => Creature::new(PREY, centre, side * 0.85).draw(canvas),
        Cell::Predator(kind) => Creature::new(Looks::of(kind), centre, side).draw(canvas),
    }
}

pub fn draw_thumbnail(canvas: &mut Canvas, area: Rect, game: &Game, setting: &Setting) {
    let (board, terrain) = (game.board(), game.board().terrain());
    let tile = Projection::fitting_tile(area, terrain.grid()).min(area.height() / 4.0);
    let projection = &Projection::new(area, extent(terrain.grid()) / 2.0, tile, canvas.scale);
    let landscape = Landscape {
        terrain,
        setting,
        projection,
        landmarks: &[],
        shut: f32::from(game.berries() > 0),
    };
    landscape.draw_ground(canvas);
    landscape.draw_things(canvas);
    let predators =
        board.predators().iter().take(MOST_IN_THUMBNAIL).map(|it| (Looks::of(it.kind()), it.at()));
    for (looks, at) in predators.chain([(PREY, board.prey())]) {
        Creature::new(looks, projection.centre(at), projection.tile * 1.1).draw(canvas);
    }
}
