//! A Lab scene as a picture: every kind of predator with its dots and its trail, and no lesson.

use super::Framing;
use super::headless::{Animated, Animator, HeadlessContext};
use crate::draw::board::{Biome, BoardView, draw_starts, draw_trails};
use crate::draw::paint::{Canvas, Theme};
use yellowline::lab::{Scene, Simulation};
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
        view.front_kind = scene.explained;
        view.is_shake_off = true;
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

impl Animated for SceneView {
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
        let projection = self.view.projection();
        self.view.draw_with(canvas, |canvas| {
            draw_trails(canvas, projection, &self.simulation);
            draw_starts(canvas, projection, &self.simulation.scene);
        });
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
