//! What each tile and piece looks like. Each has a shape of its own, so colour is never the only sign.

use super::projection::extent;
use super::{Projection, ground};
use crate::paint::{Canvas, Color, Form, Rect, Shape, Theme};
use glam::Vec2;
use yellowline::rules::{Board, Cell, Kind, Tile};

const MOST_IN_THUMBNAIL: usize = 20;

pub fn form_of(kind: Kind) -> Form {
    match kind {
        Kind::Line => Form::Diamond,
        Kind::Simple => Form::Square,
        Kind::Interceptor => Form::Triangle,
        Kind::Tracker => Form::Hexagon,
    }
}

/// One shape of a cell's picture.
#[derive(Clone, Copy)]
pub struct Layer {
    pub shape: Shape,
    /// As a share of the tile.
    pub side: f32,
    pub color: Color,
}

/// The shapes that stand for `cell`, from the bottom up.
pub fn layers(cell: Cell, theme: &Theme) -> Vec<Layer> {
    let layer = |shape, side, color| Layer { shape, side, color };
    match cell {
        Cell::Empty(Tile::Floor) => vec![layer(Form::Square.hollow(), 0.8, theme.wall)],
        Cell::Empty(Tile::Wall) => vec![layer(Form::Square.solid(), 0.9, theme.wall)],
        Cell::Empty(Tile::Pit) => {
            vec![
                layer(Form::Disc.solid(), 0.86, theme.pit),
                layer(Form::Disc.hollow(), 0.88, theme.rim),
            ]
        }
        Cell::Empty(Tile::Berry) => vec![layer(Form::Cherries.solid(), 0.62, theme.berry)],
        Cell::Empty(Tile::Exit) => vec![
            layer(Form::Square.hollow(), 0.88, theme.exit),
            layer(Form::Arrow.solid(), 0.42, theme.exit),
        ],
        Cell::Prey => vec![layer(Form::Disc.solid(), 0.82, theme.prey)],
        Cell::Predator(kind) => {
            let side = if kind == Kind::Simple { 0.76 } else { 0.98 };
            vec![layer(form_of(kind).solid(), side, theme.predator(kind))]
        }
    }
}

/// Draws `cell` at each of `centres`, a layer at a time, since like shapes reach the GPU together.
pub fn draw_cell(canvas: &mut Canvas, cell: Cell, centres: &[Vec2], tile: f32) {
    for Layer { shape, side, color } in layers(cell, canvas.theme) {
        centres.iter().for_each(|&centre| canvas.shape(shape, centre, side * tile, color));
    }
}

/// A small still picture of `board`.
pub fn draw_thumbnail(canvas: &mut Canvas, area: Rect, board: &Board) {
    let grid = board.terrain().grid();
    let tile = Projection::fitting_tile(area, grid).min(area.height() / 4.0);
    let projection = Projection::new(area, extent(grid) / 2.0, tile, canvas.scale);
    ground::draw(canvas, &projection, board.terrain(), &[]);
    for predator in board.predators().iter().take(MOST_IN_THUMBNAIL) {
        draw_cell(
            canvas,
            Cell::Predator(predator.kind()),
            &[projection.centre(predator.at())],
            projection.tile,
        );
    }
    draw_cell(canvas, Cell::Prey, &[projection.centre(board.prey())], projection.tile);
}
