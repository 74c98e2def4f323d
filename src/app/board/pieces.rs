//! Drawing the prey and the predators.

use super::lens::middle;
use super::{Lens, draw_cell, form_of};
use crate::app::paint::{Canvas, Form};
use glam::{Vec2, vec2};
use rustc_hash::FxHashSet;
use yellowline::rules::{Board, Cell, Kind, Predator};

const MOST_WITH_EYES: usize = 32;

/// However small the tiles, pieces stay this large.
const SMALLEST_PIECE: f32 = 12.0;

/// After `t` seconds a gliding piece has `exp(GLIDE_DECAY * t)` of its way left: 4% after 90 ms.
const GLIDE_DECAY: f32 = -36.0;

/// Where the pieces appear, in tiles. The rules never wait for them to arrive.
#[derive(Default)]
pub struct Pieces {
    prey: Vec2,
    /// Where the prey looks.
    gaze: Vec2,
    /// By id.
    predators: Vec<Vec2>,
}

impl Pieces {
    /// Brings every piece `seconds` nearer to its tile, and tells whether any is still on its way.
    pub fn glide(&mut self, board: &Board, seconds: f32) -> bool {
        let left = (GLIDE_DECAY * seconds).exp();
        let mut moving = false;
        let mut glide = |shown: &mut Vec2, pos| {
            let behind = *shown - middle(pos);
            // A piece that is far off has been put there, and did not walk.
            let walking = (0.02..2.5).contains(&behind.length());
            *shown = middle(pos) + if walking { behind * left } else { Vec2::ZERO };
            moving |= walking;
        };
        self.gaze = (middle(board.prey()) - self.prey).try_normalize().unwrap_or(self.gaze);
        glide(&mut self.prey, board.prey());
        let ids = board.predators().last().map_or(0, |last| last.id() + 1);
        self.predators.resize(ids, Vec2::MAX);
        for predator in board.predators() {
            glide(&mut self.predators[predator.id()], predator.at());
        }
        moving
    }

    pub fn draw(&self, canvas: &mut Canvas, lens: &Lens, board: &Board) {
        let side = lens.tile.max(SMALLEST_PIECE);
        let prey = lens.place(self.prey);
        let shown: Vec<_> = board.predators().iter().filter(|it| lens.shows(it.at())).collect();
        if shown.len() > MOST_WITH_EYES {
            self.draw_crowd(canvas, lens, &shown, side);
        } else {
            for (index, predator) in shown.iter().enumerate() {
                // In a free chase they can share a tile. Then each is smaller than the one below.
                let below = shown[..index].iter().filter(|it| it.at() == predator.at()).count();
                let swell = if predator.at() == board.prey() { 1.3 } else { 1.0 };
                let side = side * swell * 0.68_f32.powi(below as i32);
                let centre = lens.place(self.predators[predator.id()]);
                draw_cell(canvas, Cell::Predator(predator.kind()), &[centre], side);
                let chin = if form_of(predator.kind()) == Form::Triangle { 0.16 } else { 0.0 };
                let gaze = (prey - centre).normalize_or_zero();
                let on_top = shown[index + 1..].iter().all(|it| it.at() != predator.at());
                if on_top && predator.at() != board.prey() {
                    draw_eyes(canvas, centre + vec2(0.0, chin * side), gaze, side);
                }
            }
        }
        // A caught prey shrinks, so that its captor shows around it.
        let side = if board.is_caught() { side * 0.62 } else { side };
        draw_cell(canvas, Cell::Prey, &[prey], side);
        draw_eyes(canvas, prey, self.gaze, side);
    }

    /// Of predators that would hide each other anyway, only one is drawn.
    fn draw_crowd(&self, canvas: &mut Canvas, lens: &Lens, crowd: &[&Predator], side: f32) {
        let mut taken = FxHashSet::default();
        let mut centres = Kind::ALL.map(|_| Vec::new());
        for predator in crowd {
            let centre = lens.place(self.predators[predator.id()]);
            if taken.insert(((centre - lens.origin) / lens.tile.max(side * 1.3)).as_ivec2()) {
                centres[predator.kind() as usize].push(centre);
            }
        }
        for (kind, centres) in Kind::ALL.into_iter().zip(centres) {
            draw_cell(canvas, Cell::Predator(kind), &centres, side);
        }
    }
}

fn draw_eyes(canvas: &mut Canvas, face: Vec2, gaze: Vec2, side: f32) {
    if side * canvas.scale >= 14.0 {
        for across in [-0.15, 0.15] {
            let eye = face + (vec2(across, -0.07) + gaze * 0.05) * side;
            canvas.shape(Form::Disc.solid(), eye, side * 0.15, canvas.theme.eye);
        }
    }
}
