//! What the lab draws on the board: trails, the true line and the step being inspected.

use crate::board::{BoardView, Looks, Projection, Setting, middle};
use crate::paint::{Art, Canvas, Rect};
use glam::Vec2;
use yellowline::lab::{Exhibit, Experiment, Inspection, Scene, Trace};
use yellowline::rules::Line;

pub struct Marks<'a> {
    pub scene: &'a Scene,
    pub experiment: &'a Experiment,
    pub inspection: Option<Inspection>,
    pub lines: Vec<Inspection>,
}

impl Marks<'_> {
    pub fn draw_board(&self, canvas: &mut Canvas, view: &BoardView) {
        let projection = view.projection();
        view.draw_with(canvas, |canvas| self.draw_under_pieces(canvas, projection));
        self.draw_over_pieces(canvas, projection);
    }

    pub fn draw_close_up(&self, canvas: &mut Canvas, view: &BoardView, projection: &Projection) {
        canvas.clipped(projection.area, |canvas| {
            view.draw_scene(canvas, projection, |canvas| self.draw_under_pieces(canvas, projection))
        });
        self.draw_over_pieces(canvas, projection);
    }

    fn draw_over_pieces(&self, canvas: &mut Canvas, projection: &Projection) {
        if let Some(inspection) = &self.inspection {
            canvas.clipped(projection.area, |canvas| draw_drift(canvas, projection, inspection));
        }
    }

    fn draw_under_pieces(&self, canvas: &mut Canvas, projection: &Projection) {
        let theme = canvas.theme;
        for line in &self.lines {
            draw_chosen_tiles(canvas, projection, line);
        }
        if self.scene.exhibit == Exhibit::WayBack
            && let Some(Inspection { from, to, .. }) = self.inspection
        {
            for tile in Line::new(to, from) {
                canvas.frame(projection.rect(tile).inset(2.0, 2.0), 1.5, theme.accent);
            }
        }
        // Later trails are thinner, so that where they share tiles they all show.
        let kinds = self.scene.kinds.len().max(1);
        for (index, trace) in self.experiment.traces.iter().enumerate() {
            draw_trail(canvas, projection, trace, (kinds - index % kinds) as f32 / kinds as f32);
        }
        for &start in &self.scene.starts {
            canvas.mark(
                Art::Ring,
                projection.centre(start),
                projection.tile.max(12.0) * 0.8,
                theme.faint_text,
            );
        }
        for &Inspection { from, to, .. } in &self.lines {
            canvas.stroke(
                projection.centre(from),
                projection.centre(to),
                1.2,
                theme.text.faded(0.8),
            );
        }
    }
}

fn draw_chosen_tiles(canvas: &mut Canvas, projection: &Projection, inspection: &Inspection) {
    if projection.tile >= 4.0 {
        let tiles = Line::new(inspection.from, inspection.to).chain([inspection.from]);
        for tile in tiles.filter(|&tile| projection.shows(tile)) {
            canvas.fill(
                projection.rect(tile),
                Setting::DIAGRAM.palette(canvas.theme).wall.faded(0.32),
            );
        }
    }
}

fn draw_trail(canvas: &mut Canvas, projection: &Projection, trace: &Trace, weight: f32) {
    let width = (projection.tile * 0.1).clamp(1.5, 3.0) * (0.6 + weight);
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
            projection.centre(pair[0]),
            projection.centre(pair[1]),
            width,
            Looks::of(trace.kind).thread(canvas.theme),
        );
    }
}

/// Frames the step's tile, and measures from the tile straight on to the true line.
fn draw_drift(canvas: &mut Canvas, projection: &Projection, inspection: &Inspection) {
    let theme = canvas.theme;
    let side = Vec2::splat(projection.tile.max(9.0));
    canvas.frame(Rect::around(projection.centre(inspection.step.tile), side), 1.0, theme.text);
    if projection.tile >= 14.0 {
        let share = inspection.number as f32 / inspection.reach() as f32;
        let on_line =
            projection.centre(inspection.from).lerp(projection.centre(inspection.to), share);
        let straight_on = projection.centre(inspection.straight_on);
        let cap = (on_line - straight_on).normalize_or_zero().perp() * projection.tile * 0.14;
        // A dark edge keeps the measure readable across a dot.
        for (width, color) in [(5.0, theme.background), (3.0, theme.good)] {
            canvas.stroke(straight_on, on_line, width, color);
            for end in [straight_on, on_line] {
                canvas.stroke(end - cap, end + cap, width - 1.0, color);
            }
        }
    }
}
