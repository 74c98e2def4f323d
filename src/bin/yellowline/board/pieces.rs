//! Drawing the prey and the predators.

use super::projection::middle;
use super::{Projection, draw_cell, form_of};
use crate::paint::{Canvas, Form};
use glam::{Vec2, vec2};
use rustc_hash::{FxHashMap, FxHashSet};
use yellowline::rules::{Board, Cell, Happening, Kind, Predator};

const MOST_WITH_EYES: usize = 32;

/// However small the tiles, pieces stay this large.
const SMALLEST_PIECE: f32 = 12.0;

/// After `t` seconds a gliding piece has `exp(GLIDE_DECAY * t)` of its way left: 4% after 90 ms.
const GLIDE_DECAY: f32 = -36.0;

/// How far each piece appears behind its tile. The rules never wait for it to arrive.
#[derive(Default)]
pub struct Pieces {
    prey: Vec2,
    /// Where the prey looks.
    gaze: Vec2,
    /// By id.
    predators: FxHashMap<usize, Vec2>,
}

impl Pieces {
    pub fn follow(&mut self, happening: Happening) {
        match happening {
            Happening::PreyMoved { from, to } => {
                self.gaze = middle(to) - middle(from);
                self.prey -= self.gaze;
            }
            Happening::Stepped { id, from, to } => {
                *self.predators.entry(id).or_default() += middle(from) - middle(to)
            }
            _ => {}
        }
    }

    /// Brings every piece `seconds` nearer to its tile, and tells whether any is still on its way.
    pub fn glide(&mut self, seconds: f32) -> bool {
        let glide = |lag: &mut Vec2| {
            *lag = Some(*lag * (GLIDE_DECAY * seconds).exp())
                .filter(|it| it.length() > 0.02)
                .unwrap_or_default();
            *lag != Vec2::ZERO
        };
        self.predators.retain(|_, lag| glide(lag));
        glide(&mut self.prey) || !self.predators.is_empty()
    }

    fn place(&self, predator: &Predator) -> Vec2 {
        middle(predator.at()) + self.predators.get(&predator.id()).copied().unwrap_or_default()
    }

    pub fn draw(&self, canvas: &mut Canvas, projection: &Projection, board: &Board) {
        let side = projection.tile.max(SMALLEST_PIECE);
        let prey = projection.place(middle(board.prey()) + self.prey);
        let shown: Vec<_> =
            board.predators().iter().filter(|it| projection.shows(it.at())).collect();
        if shown.len() > MOST_WITH_EYES {
            self.draw_crowd(canvas, projection, &shown, side);
        } else {
            for (index, predator) in shown.iter().enumerate() {
                // In a free chase they can share a tile. Then each is smaller than the one below.
                let below = shown[..index].iter().filter(|it| it.at() == predator.at()).count();
                let swell = if predator.at() == board.prey() { 1.3 } else { 1.0 };
                let side = side * swell * 0.68_f32.powi(below as i32);
                let centre = projection.place(self.place(predator));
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
    fn draw_crowd(
        &self,
        canvas: &mut Canvas,
        projection: &Projection,
        crowd: &[&Predator],
        side: f32,
    ) {
        let mut taken = FxHashSet::default();
        let mut centres = Kind::ALL.map(|_| Vec::new());
        for predator in crowd {
            let centre = projection.place(self.place(predator));
            if taken
                .insert(((centre - projection.origin) / projection.tile.max(side * 1.3)).as_ivec2())
            {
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
