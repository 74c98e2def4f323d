//! A Lab scene as a picture: every kind of predator with its dots and its trail, and no lesson.

use super::Framing;
use super::headless::{Animator, HeadlessContext, Subject};
use crate::draw::board::{Appearance, Biome, BoardView, Projection, tile_centre};
use crate::draw::paint::{Art, Canvas, Color, Theme};
use yellowline::lab::{Scene, Simulation, Trace};
use yellowline::rules::{Event, Refusal, Report, Timing};

/// A scene that plays a list of moves.
pub struct SceneView {
    simulation: Simulation,
    view: BoardView,
    moves: std::vec::IntoIter<Event>,
    timing: Timing,
}

impl SceneView {
    pub(super) fn new(scene: &Scene, moves: Vec<Event>, timing: Timing) -> Self {
        let mut view = BoardView::new(Biome::nth(0));
        (view.front_kind, view.is_shake_off) = (scene.explained, true);
        Self { simulation: Simulation::new(scene.clone()), view, moves: moves.into_iter(), timing }
    }

    /// A still picture of `scene` after `moves`.
    pub fn still_after(
        scene: &Scene,
        moves: impl Iterator<Item = Event>,
        timing: Timing,
        framing: Framing,
        theme: &'static Theme,
    ) -> Canvas {
        let mut subject = Self::new(scene, Vec::new(), timing);
        moves.for_each(|event| play(&mut subject.simulation, event, timing, |_, _| {}));
        Animator::new(subject, framing, theme).canvas()
    }
}

impl Subject for SceneView {
    fn step(&mut self, context: &HeadlessContext) {
        let Some(event) = self.moves.next() else { return };
        play(&mut self.simulation, event, self.timing, |event, result| {
            self.view.react(event, result, context)
        });
    }

    fn is_over(&self) -> bool {
        false
    }

    fn update(&mut self, context: &mut HeadlessContext) {
        self.view.show_chase(&self.simulation.comparison().chase, context.framing.area(), context);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.view.draw_with(canvas, |it| draw_trails(it, self.view.projection(), &self.simulation));
    }

    fn biome(&self) -> Biome {
        self.view.biome
    }
}

/// Plays one letter of moves text. As a turn, a move that is not refused is followed by a tick.
fn play(
    simulation: &mut Simulation,
    event: Event,
    timing: Timing,
    mut observe: impl FnMut(Event, &Result<Report, Refusal>),
) {
    let result = simulation.play(event);
    observe(event, &result);
    if timing == Timing::Turns && event != Event::Tick && result.is_ok() {
        observe(Event::Tick, &simulation.play(Event::Tick));
    }
}

/// Draws the trail of every predator, and a ring on every start.
fn draw_trails(canvas: &mut Canvas, projection: &Projection, simulation: &Simulation) {
    // Later trails are thinner, so that where they share tiles they all show.
    let kinds = simulation.scene.kinds.len().max(1);
    for (index, trace) in simulation.comparison().traces.iter().enumerate() {
        let weight = (kinds - index % kinds) as f32 / kinds as f32;
        draw_trail(
            canvas,
            projection,
            trace,
            weight,
            Appearance::of(trace.kind).line_color(canvas.theme),
        );
    }
    for &start in &simulation.scene.starts {
        let side = projection.tile.max(12.0) * 0.8;
        canvas.mark(Art::Ring, projection.centre(start), side, canvas.theme.faint_text);
    }
}

/// Draws the tiles that one predator has crossed as a line. `weight`, up to 1, makes it thicker.
fn draw_trail(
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
