//! A recording as an animated GIF: which frames it has, and how long each one lasts.

use super::gif_writer::GifWriter;
use super::headless::{Animated, Animator, RecordingView};
use super::palette::{Histogram, Palette};
use super::raster::Raster;
use super::{Encoded, Format, Framing, SceneView};
use crate::draw::board::{MIN_EVENT_DELAY, delay_before};
use crate::draw::paint::Theme;
use std::ops::Range;
use std::time::Duration;
use yellowline::job::{Watch, pause};
use yellowline::lab::Scene;
use yellowline::play::{Playable, Playback, Speed, TimedEvent};
use yellowline::puzzle::turn_work;
use yellowline::rules::{Outcome, Timing};

const FRAME_TIME: Duration = Duration::from_millis(40);
/// How long the first and the last position are shown, so that a viewer can take them in.
const FIRST_FRAME_TIME: Duration = Duration::from_millis(600);
const LAST_FRAME_TIME: Duration = Duration::from_millis(2000);

/// The longest GIF of up to [`USUAL_PIXELS`]. A larger one must be shorter in proportion.
const MAX_DURATION: Duration = Duration::from_secs(180);
const USUAL_PIXELS: f32 = 1e6;
const MAX_MEBIBYTES: usize = 64;

/// The most work, in the solver's units, to spend on playing ahead to the end of a game. The window
/// waits for it, so it is a small part of what a search may take.
const MAX_WORK_TO_FIND_END: u64 = 2_000_000;

/// The palette is chosen from one frame in this many.
const SAMPLE_INTERVAL: usize = 6;
/// The share of the progress bar that choosing the palette gets.
const PALETTE_PERCENT: u64 = 25;

/// A stretch of a recording to make a GIF of.
pub struct GifClip {
    pub start: Playback,
    /// The steps to play from `start`, each with the time that passes before it.
    pub steps: Vec<TimedEvent>,
    pub speed: Speed,
}

/// Why a GIF was not made.
#[derive(Debug, thiserror::Error)]
pub enum GifError {
    #[error("the GIF would be over {MAX_MEBIBYTES} MiB")]
    TooLarge,
    #[error("it was stopped")]
    Stopped,
}

impl GifClip {
    /// No more steps than this fit in the longest GIF, at normal speed.
    pub const MAX_STEPS: usize = (MAX_DURATION.as_millis() / MIN_EVENT_DELAY.as_millis()) as usize;

    /// The longest that a GIF of this size may play.
    pub fn max_duration(framing: Framing) -> Duration {
        let share = (USUAL_PIXELS / framing.pixels.as_vec2().element_product()).min(1.0);
        Duration::from_secs(MAX_DURATION.mul_f32(share).as_secs())
    }

    /// How many of the steps are played within `time`.
    pub fn steps_within(&self, time: Duration) -> usize {
        self.step_times().take_while(|&due| due <= time).count()
    }

    /// How many steps the game lasts, if it is won or lost within the first `limit`. An arcade run
    /// goes on after a capture, and gives `None`.
    pub fn end_within(&self, limit: usize) -> Option<usize> {
        let mut playback = Some(self.start.clone()).filter(|it| it.run().is_none())?;
        let last = self.steps.iter().take(limit).position(|&step| {
            _ = playback.play(step);
            playback.game().outcome() != Outcome::Playing
        });
        last.map(|index| index + 1)
    }

    /// Whether the game would still be going on when a GIF of the default size has to end.
    pub fn is_too_long(&self) -> bool {
        let fitting = self.fitting_steps();
        let affordable = (MAX_WORK_TO_FIND_END / turn_work(self.start.game())) as usize;
        fitting < self.steps.len() && self.end_within(fitting.min(affordable)).is_none()
    }

    /// Drops the steps that do not fit in a GIF of the default size. Returns whether that cut the
    /// game short.
    pub fn trim(&mut self) -> bool {
        let was_too_long = self.is_too_long();
        self.steps.truncate(self.fitting_steps());
        was_too_long
    }

    fn fitting_steps(&self) -> usize {
        self.steps_within(Self::max_duration(self.default_framing()))
    }

    /// The default size for a GIF of this board.
    pub fn default_framing(&self) -> Framing {
        Framing::new(self.start.level().setup.grid(), Format::Gif, None)
    }

    /// The bytes of the GIF.
    pub async fn gif(
        &self,
        framing: Framing,
        theme: &'static Theme,
        progress: &Watch,
    ) -> Result<Encoded, GifError> {
        let subject = || RecordingView::new(self.start.clone(), self.steps.clone());
        self.encode(subject, framing, theme, progress).await
    }

    /// The bytes of a GIF in which the same moves are played on a Lab scene.
    pub async fn gif_of_scene(
        &self,
        scene: &Scene,
        timing: Timing,
        framing: Framing,
        theme: &'static Theme,
        progress: &Watch,
    ) -> Result<Encoded, GifError> {
        let moves = Vec::from_iter(self.steps.iter().filter_map(|step| step.event));
        self.encode(|| SceneView::new(scene, moves.clone(), timing), framing, theme, progress).await
    }

    /// Plays the subject twice: first to choose the palettes, and then to write the frames.
    async fn encode<S: Animated>(
        &self,
        subject: impl Fn() -> S,
        framing: Framing,
        theme: &'static Theme,
        progress: &Watch,
    ) -> Result<Encoded, GifError> {
        let pass = || Pass {
            animator: Animator::new(subject(), framing, theme),
            step_times: self.step_times().map(|time| FIRST_FRAME_TIME + time).collect(),
            steps_played: 0,
            raster: Raster::new(framing.pixels),
        };
        let palettes = pass().choose_palettes(progress).await?;
        pass().write(palettes, progress).await
    }

    /// When each step is due, counted from the start.
    fn step_times(&self) -> impl Iterator<Item = Duration> {
        self.steps.iter().scan(Duration::ZERO, |time, step| {
            *time += self.speed.scale(delay_before(step));
            Some(*time)
        })
    }
}

/// One pass over all the frames.
struct Pass<S> {
    animator: Animator<S>,
    step_times: Vec<Duration>,
    steps_played: usize,
    raster: Raster,
}

impl<S: Animated> Pass<S> {
    /// One palette for each biome in turn, since each round of an arcade run has its own colours.
    async fn choose_palettes(mut self, progress: &Watch) -> Result<Vec<Palette>, GifError> {
        let (mut palettes, mut histogram) = (Vec::new(), Histogram::default());
        let (mut biome, mut frame) = (self.animator.subject.biome(), 0);
        loop {
            if frame % SAMPLE_INTERVAL == 0 {
                for region in self.raster.paint(self.animator.canvas()).await {
                    self.raster.rows(region).for_each(|row| histogram.add(row));
                }
            }
            self.report_progress(0..PALETTE_PERCENT, progress);
            let is_over = self.next_frame(progress).await?.is_none();
            frame += 1;
            if is_over || self.animator.subject.biome() != biome {
                palettes.push(std::mem::take(&mut histogram).palette());
                biome = self.animator.subject.biome();
                frame = 0;
            }
            if is_over {
                return Ok(palettes);
            }
        }
    }

    async fn write(
        mut self,
        palettes: Vec<Palette>,
        progress: &Watch,
    ) -> Result<Encoded, GifError> {
        let mut palettes = palettes.into_iter();
        let mut next_palette = || palettes.next().expect("the first pass met the same biomes");
        let mut gif = GifWriter::new(self.raster.size(), next_palette());
        loop {
            let changed = self.raster.paint(self.animator.canvas()).await;
            gif.add_frame(&self.raster, &changed);
            if gif.bytes_written() > MAX_MEBIBYTES << 20 {
                return Err(GifError::TooLarge);
            }
            self.report_progress(PALETTE_PERCENT..100, progress);
            let biome = self.animator.subject.biome();
            let Some(delay) = self.next_frame(progress).await? else { break };
            gif.extend_last_frame(delay);
            if self.animator.subject.biome() != biome {
                gif.change_palette(next_palette());
            }
        }
        gif.extend_last_frame(LAST_FRAME_TIME);
        Ok(gif.finish())
    }

    /// When the next step is due. Steps after the end of a game are left out.
    fn next_step_time(&self) -> Option<Duration> {
        self.step_times.get(self.steps_played).copied().filter(|_| !self.animator.subject.is_over())
    }

    /// `percents` is the part of the progress bar that this pass fills.
    fn report_progress(&self, percents: Range<u64>, progress: &Watch) {
        let (played, total) = (self.steps_played as u64, self.step_times.len() as u64);
        progress.report(percents.start * (total - played) + percents.end * played, 100 * total);
    }

    /// Skips to the next frame that may look different, and returns how much later it is. Returns
    /// `None` at the end.
    async fn next_frame(&mut self, progress: &Watch) -> Result<Option<Duration>, GifError> {
        let before = self.animator.now();
        while self.animator.is_animating() || self.next_step_time().is_some() {
            pause().await;
            if progress.is_cancelled() {
                return Err(GifError::Stopped);
            }
            let mut may_differ = self.animator.is_animating();
            while self.next_step_time().is_some_and(|due| due <= self.animator.now() + FRAME_TIME) {
                self.animator.step();
                self.steps_played += 1;
                may_differ = true;
            }
            self.animator.advance(FRAME_TIME);
            if may_differ {
                return Ok(Some(self.animator.now() - before));
            }
        }
        Ok(None)
    }
}
