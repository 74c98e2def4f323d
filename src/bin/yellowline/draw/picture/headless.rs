//! Animating a board with no window: on a simulated clock, with no sound, and with none of the
//! player's settings, so that the same input always gives the same picture.

use super::Framing;
use crate::draw::board::{Biome, ReplayView, ViewContext};
use crate::draw::paint::{Canvas, Theme};
use crate::platform::Sound;
use std::time::Duration;
use yellowline::play::{Playback, TimedEvent, Timeline};
use yellowline::rules::Outcome;

/// A still picture of the position of `playback`, with no animation under way.
pub fn still(playback: Playback, framing: Framing, theme: &'static Theme) -> Canvas {
    Animator::new(RecordingView::new(playback, Vec::new()), framing, theme).canvas()
}

/// Something that plays step by step, with the view that draws it.
pub trait Animated {
    /// Plays the next step, and starts its animation.
    fn step(&mut self, context: &HeadlessContext);

    /// Whether the game has ended, so that further steps would change nothing.
    fn is_over(&self) -> bool;

    /// Brings the view up to date. It is called once for each frame, after that frame's steps.
    fn update(&mut self, context: &mut HeadlessContext);

    fn draw(&self, canvas: &mut Canvas);

    /// The biome that the subject is drawn in, which decides a GIF's palette.
    fn biome(&self) -> Biome;
}

/// A recorded game or arcade run, drawn as the replay screen draws it.
pub struct RecordingView {
    playback: Timeline<Playback>,
    view: ReplayView,
}

impl RecordingView {
    pub fn new(start: Playback, steps: Vec<TimedEvent>) -> Self {
        let mut view = ReplayView::default();
        // Screen shake changes every pixel, and a few shakes would outweigh the rest of a GIF.
        view.board_view.is_shake_off = true;
        Self { playback: Timeline::new(start, steps), view }
    }
}

impl Animated for RecordingView {
    fn step(&mut self, context: &HeadlessContext) {
        self.view.step(&mut self.playback, context);
    }

    fn is_over(&self) -> bool {
        let now = self.playback.now();
        now.run().is_none() && now.game().outcome() != Outcome::Playing
    }

    fn update(&mut self, context: &mut HeadlessContext) {
        self.view.show(self.playback.now(), context.framing.area(), context);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.view.draw(self.playback.now(), canvas);
    }

    fn biome(&self) -> Biome {
        self.view.board_view.biome
    }
}

/// Advances a [`Animated`] frame by frame, and draws each frame on a canvas.
pub struct Animator<S> {
    pub subject: S,
    context: HeadlessContext,
    theme: &'static Theme,
}

impl<S: Animated> Animator<S> {
    pub fn new(subject: S, framing: Framing, theme: &'static Theme) -> Self {
        let (now, elapsed) = (Duration::ZERO, Duration::ZERO);
        let context = HeadlessContext { framing, now, elapsed, is_animating: false };
        let mut animator = Self { subject, context, theme };
        animator.advance(Duration::ZERO);
        animator
    }

    pub fn now(&self) -> Duration {
        self.context.now
    }

    /// Whether the next frame could differ from this one even with no new step.
    pub fn is_animating(&self) -> bool {
        self.context.is_animating
    }

    pub fn step(&mut self) {
        self.subject.step(&self.context);
    }

    /// Goes on to the next frame, which comes `elapsed` after this one.
    pub fn advance(&mut self, elapsed: Duration) {
        let context = &mut self.context;
        context.now += elapsed;
        context.elapsed = elapsed;
        context.is_animating = false;
        self.subject.update(context);
    }

    pub fn canvas(&self) -> Canvas {
        let mut canvas = self.context.framing.canvas(self.theme);
        self.subject.draw(&mut canvas);
        canvas
    }
}

/// Answers what a board's view would ask of the window: the time and the scale.
pub struct HeadlessContext {
    pub framing: Framing,
    now: Duration,
    elapsed: Duration,
    is_animating: bool,
}

impl ViewContext for HeadlessContext {
    fn now(&self) -> Duration {
        self.now
    }

    fn elapsed(&self) -> Duration {
        self.elapsed
    }

    fn scale(&self) -> f32 {
        self.framing.scale
    }

    /// True for the first frame only, so that it skips the animation with which a board appears.
    fn reduces_motion(&self) -> bool {
        self.now.is_zero()
    }

    fn animate(&mut self, is_animating: bool) {
        self.is_animating |= is_animating;
    }

    fn sound(&self, _sound: Sound) {}
}
