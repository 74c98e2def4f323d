//! A Lab scene as a picture: every kind of predator with its dots and its trail, and no lesson.

use super::Framing;
use super::headless::{Animator, HeadlessContext, Subject};
use crate::board::{BoardView, Looks, Projection, Setting, middle};
use crate::paint::{Art, Canvas, Color, Theme};
use yellowline::lab::{Bench, Scene, Trace};
use yellowline::rules::{Event, Refusal, Report, Timing};

/// A scene that plays a list of moves.
pub struct SceneView {
    bench: Bench,
    view: BoardView,
    moves: std::vec::IntoIter<Event>,
    timing: Timing,
}

impl SceneView {
    pub(super) fn new(scene: &Scene, moves: Vec<Event>, timing: Timing) -> Self {
        let mut view = BoardView::new(Setting::nth(0));
        (view.foremost, view.is_steady) = (scene.explained, true);
        Self { bench: Bench::new(scene.clone()), view, moves: moves.into_iter(), timing }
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
        moves.for_each(|event| play(&mut subject.bench, event, timing, |_, _| {}));
        Animator::new(subject, framing, theme).canvas()
    }
}

impl Subject for SceneView {
    fn step(&mut self, context: &HeadlessContext) {
        let Some(event) = self.moves.next() else { return };
        play(&mut self.bench, event, self.timing, |event, result| {
            self.view.react(event, result, context)
        });
    }

    fn is_over(&self) -> bool {
        false
    }

    fn update(&mut self, context: &mut HeadlessContext) {
        self.view.show_chase(&self.bench.experiment().chase, context.framing.area(), context);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.view.draw_with(canvas, |it| draw_trails(it, self.view.projection(), &self.bench));
    }

    fn setting(&self) -> Setting {
        self.view.setting
    }
}

/// Plays one letter of moves text. As a turn, a move that is not refused is followed by a tick.
fn play(
    bench: &mut Bench,
    event: Event,
    timing: Timing,
    mut observe: impl FnMut(Event, &Result<Report, Refusal>),
) {
    let result = bench.play(event);
    observe(event, &result);
    if timing == Timing::Turns && event != Event::Tick && result.is_ok() {
        observe(Event::Tick, &bench.play(Event::Tick));
    }
}

/// Draws the trail of every predator, and a ring on every start.
fn draw_trails(canvas: &mut Canvas, projection: &Projection, bench: &Bench) {
    // Later trails are thinner, so that where they share tiles they all show.
    let kinds = bench.scene.kinds.len().max(1);
    for (index, trace) in bench.experiment().traces.iter().enumerate() {
        let weight = (kinds - index % kinds) as f32 / kinds as f32;
        draw_trail(canvas, projection, trace, weight, Looks::of(trace.kind).thread(canvas.theme));
    }
    for &start in &bench.scene.starts {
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
            && (middle(last) - middle(before))
                .normalize()
                .abs_diff_eq((middle(tile) - middle(last)).normalize(), 0.01)
        {
            corners.pop();
        }
        corners.push(tile);
    }
    for pair in corners.windows(2) {
        canvas.stroke(projection.centre(pair[0]), projection.centre(pair[1]), width, color);
    }
}
