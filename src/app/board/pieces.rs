//! Drawing the prey, the predators and their yellow dots.

use super::lens::middle;
use super::{Lens, draw_cell, form_of};
use crate::app::paint::{Canvas, Form, Rect};
use glam::{Vec2, vec2};
use rustc_hash::FxHashSet;
use yellowline::rules::{Board, Cell, Kind, Plan, Pos};

/// The plans of all predators together are cut short at about this many tiles.
pub const MOST_PLANNED: usize = 20_000;
const MOST_DOTS: usize = 1500;
const MOST_WITH_EYES: usize = 200;

/// However small the tiles, pieces and dots stay this large.
const SMALLEST_PIECE: f32 = 12.0;
const SMALLEST_DOT: f32 = 4.0;

/// The share of the way that a gliding piece has left after a second: about 4% after 90 ms.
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
        let mut faces = Vec::new();
        // Of pieces that would hide each other anyway, one is enough.
        let mut taken = FxHashSet::default();
        for kind in Kind::ALL {
            let alike = board.predators().iter().filter(|each| each.kind() == kind);
            let shown = alike.filter(|each| lens.shows(each.at()));
            let mut centres: Vec<Vec2> =
                shown.map(|each| lens.place(self.predators[each.id()])).collect();
            if centres.len() > MOST_WITH_EYES {
                centres.retain(|&centre| taken.insert((centre / (side * 0.9)).floor().as_ivec2()));
            }
            draw_cell(canvas, Cell::Predator(kind), &centres, side);
            let chin =
                if form_of(kind) == Form::Triangle { vec2(0.0, side * 0.16) } else { Vec2::ZERO };
            faces.extend(centres.into_iter().map(|centre| centre + chin));
        }
        if faces.len() <= MOST_WITH_EYES {
            for face in faces {
                draw_eyes(canvas, face, (prey - face).normalize_or_zero(), side);
            }
        }
        // A caught prey shrinks, so that its captor shows around it.
        let held = board.is_caught();
        draw_cell(canvas, Cell::Prey, &[prey], if held { side * 0.62 } else { side });
        draw_eyes(canvas, prey, self.gaze, if held { side * 0.62 } else { side });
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

/// How plans are drawn.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Dots {
    #[default]
    Round,
    /// In the shape of their predator, to tell plans apart.
    Shaped,
}

impl Dots {
    /// The next step is a larger dot, and tiles past whatever will stop the predator are hollow.
    pub fn draw(self, canvas: &mut Canvas, lens: &Lens, plans: &[Plan]) {
        let share = if self == Self::Round { 0.28 } else { 0.36 };
        let side = (lens.tile * share).max(SMALLEST_DOT);
        // Where dots would touch, some are left out. They are counted from the path's end, so that
        // they stay put as the predator walks.
        let every = (SMALLEST_DOT * 1.25 / lens.tile).ceil() as usize;
        let allowance = (MOST_DOTS / plans.len().max(1)).max(1);
        let mut room = MOST_DOTS;
        let reach = Rect::inset(lens.area, -side, -side);
        for kind in Kind::ALL {
            let form = if self == Self::Round { Form::Disc } else { form_of(kind) };
            let mut pass = |part: fn(&Plan) -> &[Pos], shape, side| {
                for tiles in plans.iter().filter(|plan| plan.kind == kind).map(part) {
                    let spaced =
                        tiles.iter().skip(tiles.len().saturating_sub(1) % every).step_by(every);
                    let centres =
                        spaced.map(|&pos| lens.centre(pos)).filter(|&at| reach.contains(at));
                    for centre in centres.take(allowance.min(room)) {
                        canvas.shape(shape, centre, side, canvas.theme.dot);
                        room -= 1;
                    }
                }
            };
            pass(|plan| plan.walked.get(..1).unwrap_or_default(), form.solid(), side * 1.6);
            pass(|plan| plan.walked.get(1..).unwrap_or_default(), form.solid(), side);
            pass(|plan| &plan.beyond, form.hollow(), side * 1.1);
        }
    }
}
