//! Draws where the predators of a Lab scene started, and the trails that they have left. The Lab
//! and its exported pictures share this.

use super::{Appearance, Projection, tile_centre};
use crate::draw::paint::{Art, Canvas, Color};
use yellowline::lab::{Scene, Simulation, Trace};

/// Draws the trail of every predator, in its own colour.
pub fn draw_trails(canvas: &mut Canvas, projection: &Projection, simulation: &Simulation) {
    // Later trails are thinner, so that where they share tiles they all show.
    let kinds = simulation.scene.kinds.len().max(1);
    for (index, trace) in simulation.comparison().traces.iter().enumerate() {
        let weight = (kinds - index % kinds) as f32 / kinds as f32;
        let color = Appearance::of(trace.kind).line_color(canvas.theme);
        draw_trail(canvas, projection, trace, weight, color);
    }
}

/// Draws a ring on every tile that predators start from.
pub fn draw_starts(canvas: &mut Canvas, projection: &Projection, scene: &Scene) {
    let side = projection.tile.max(12.0) * 0.8;
    for &start in &scene.starts {
        canvas.mark(Art::Ring, projection.centre(start), side, canvas.theme.faint_text);
    }
}

/// Draws the tiles that one predator has crossed as a line. `weight`, up to 1, makes it thicker.
pub fn draw_trail(
    canvas: &mut Canvas,
    projection: &Projection,
    trace: &Trace,
    weight: f32,
    color: Color,
) {
    let width = (projection.tile * 0.1).clamp(1.5, 3.0) * (0.6 + weight);
    let mut corners = Vec::new();
    for &tile in &trace.trail {
        // Steps in the same direction become one stroke.
        if let [.., before, last] = corners[..]
            && (tile_centre(last) - tile_centre(before))
                .normalize()
                .abs_diff_eq((tile_centre(tile) - tile_centre(last)).normalize(), 0.01)
        {
            corners.pop();
        }
        corners.push(tile);
    }
    for pair in corners.windows(2) {
        canvas.stroke(projection.centre(pair[0]), projection.centre(pair[1]), width, color);
    }
}
