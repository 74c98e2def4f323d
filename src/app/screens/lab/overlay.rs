//! What the lab draws on the board: trails, the true line and the step being inspected.

use crate::app::board::{Lens, middle};
use crate::app::paint::{Canvas, Form, Rect};
use crate::lab::{Exhibit, Experiment, Inspection, Scene, Trace};
use glam::Vec2;
use yellowline::rules::Line;

pub struct Marks<'a> {
    pub scene: &'a Scene,
    pub experiment: &'a Experiment,
    pub inspection: Option<Inspection>,
}

impl Marks<'_> {
    pub fn draw(&self, canvas: &mut Canvas, lens: &Lens) {
        let theme = canvas.theme;
        if let Some(inspection) = &self.inspection {
            draw_chosen_tiles(canvas, lens, inspection);
        }
        if self.scene.exhibit == Exhibit::WayBack
            && let Some(Inspection { from, to, .. }) = self.inspection
        {
            for tile in Line::new(to, from) {
                canvas.frame(lens.rect(tile).inset(2.0, 2.0), 1.5, theme.accent);
            }
        }
        // Later trails are thinner, so that where they share tiles they all show.
        let kinds = self.scene.kinds.len().max(1);
        for (index, trace) in self.experiment.traces.iter().enumerate() {
            draw_trail(canvas, lens, trace, (kinds - index % kinds) as f32 / kinds as f32);
        }
        for &start in &self.scene.starts {
            canvas.shape(
                Form::Disc.hollow(),
                lens.centre(start),
                lens.tile.max(12.0) * 0.8,
                theme.faint_text,
            );
        }
        if let Some(inspection) = &self.inspection {
            draw_drift(canvas, lens, inspection);
        }
    }
}

fn draw_chosen_tiles(canvas: &mut Canvas, lens: &Lens, inspection: &Inspection) {
    if lens.tile >= 4.0 {
        let tiles = Line::new(inspection.from, inspection.to).chain([inspection.from]);
        for tile in tiles.filter(|&tile| lens.shows(tile)) {
            canvas.fill(lens.rect(tile), canvas.theme.wall.faded(0.32));
        }
    }
}

fn draw_trail(canvas: &mut Canvas, lens: &Lens, trace: &Trace, weight: f32) {
    let width = (lens.tile * 0.1).clamp(1.5, 3.0) * (0.6 + weight);
    let mut corners = Vec::new();
    for &tile in &trace.trail {
        // A straight run is one stroke.
        if let [.., before, last] = corners[..]
            && (middle(last) - middle(before))
                .normalize()
                .abs_diff_eq((middle(tile) - middle(last)).normalize(), 0.01)
        {
            corners.pop();
        }
        corners.push(tile);
    }
    for pair in corners.windows(2) {
        canvas.stroke(
            lens.centre(pair[0]),
            lens.centre(pair[1]),
            width,
            canvas.theme.predator(trace.kind),
        );
    }
}

/// The true line, and how far it lies from the tile that going straight on would reach.
fn draw_drift(canvas: &mut Canvas, lens: &Lens, inspection: &Inspection) {
    let theme = canvas.theme;
    let (from, to) = (middle(inspection.from), middle(inspection.to));
    canvas.stroke(lens.place(from), lens.place(to), 1.2, theme.text.faded(0.8));
    let side = Vec2::splat(lens.tile.max(9.0));
    canvas.frame(Rect::around(lens.centre(inspection.step.tile), side), 1.5, theme.text);
    if lens.tile >= 14.0 {
        let on_line = from.lerp(to, inspection.number as f32 / inspection.reach() as f32);
        let straight_on = lens.centre(inspection.straight_on);
        canvas.shape(Form::Disc.hollow(), straight_on, lens.tile * 0.5, theme.good);
        canvas.stroke(straight_on, lens.place(on_line), 3.0, theme.good);
    }
}
