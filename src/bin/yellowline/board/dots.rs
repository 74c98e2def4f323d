//! Drawing the predators' plans: the yellow dots.

use super::{Projection, form_of};
use crate::paint::{Canvas, Form, Shape};
use yellowline::rules::{Kind, Plan, Pos, Terrain, Tile};

const MOST_DOTS: usize = 1000;

/// However small the tiles, dots stay this large.
const SMALLEST_DOT: f32 = 4.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Dots {
    #[default]
    Round,
    /// In the shape of their predator, to tell plans apart.
    Shaped,
}

#[derive(Clone, Copy)]
enum Stretch {
    /// The next step: a larger dot.
    Next,
    Later,
    /// Past whatever will stop the predator: hollow dots.
    Beyond,
}

impl Stretch {
    fn tiles(self, plan: &Plan) -> &[Pos] {
        let (next, later) = plan.walked.split_at(plan.walked.len().min(1));
        match self {
            Self::Next => next,
            Self::Later => later,
            Self::Beyond => &plan.beyond,
        }
    }

    fn shape(self, form: Form) -> Shape {
        if let Self::Beyond = self { form.hollow() } else { form.solid() }
    }

    fn side(self, usual: f32) -> f32 {
        if let Self::Next = self { usual * 1.5 } else { usual }
    }
}

impl Dots {
    pub fn draw(
        self,
        canvas: &mut Canvas,
        projection: &Projection,
        plans: &[Plan],
        terrain: &Terrain,
    ) {
        let theme = canvas.theme;
        let usual = (projection.tile * 0.3).min(8.0 + projection.tile * 0.1).max(SMALLEST_DOT);
        // Where dots would touch, some are left out. They are counted from the path's end, so that
        // they stay put as the predator walks.
        let every = (SMALLEST_DOT * 1.25 / projection.tile).ceil() as usize;
        let allowance = (MOST_DOTS / plans.len().max(1)).max(1);
        let mut room = MOST_DOTS;
        for part in [Stretch::Next, Stretch::Later, Stretch::Beyond] {
            for kind in Kind::ALL {
                let of_plan = |plan| {
                    let tiles = part.tiles(plan);
                    let spaced =
                        tiles.iter().skip(tiles.len().saturating_sub(1) % every).step_by(every);
                    spaced.copied().filter(|&pos| projection.shows(pos)).take(allowance)
                };
                let alike = plans.iter().filter(|plan| plan.kind == kind);
                let tiles: Vec<Pos> = alike.flat_map(of_plan).take(room).collect();
                room -= tiles.len();
                let form = if self == Self::Round { Form::Disc } else { form_of(kind) };
                let side = part.side(usual);
                // On anything but floor, a dot gets a rim of floor to stand out against.
                for &pos in tiles.iter().filter(|&&pos| terrain.get(pos) != Tile::Floor) {
                    canvas.shape(form.solid(), projection.centre(pos), side * 1.35, theme.floor);
                }
                for &pos in &tiles {
                    canvas.shape(part.shape(form), projection.centre(pos), side, theme.dot);
                }
            }
        }
    }
}
