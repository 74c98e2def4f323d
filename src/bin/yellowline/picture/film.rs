//! A recording as an animated GIF: which frames it has, and when.

use super::animation::Animation;
use super::inks::{Inks, Survey};
use super::raster::Raster;
use super::studio::Studio;
use super::{Encoded, Format, Framing};
use crate::board::{SHORTEST_CUE, wait_for};
use crate::paint::Theme;
use std::ops::Range;
use std::time::Duration;
use yellowline::job::{Watch, pause};
use yellowline::play::{Cue, Playback, Speed};
use yellowline::rules::Outcome;

const FRAME: Duration = Duration::from_millis(40);
/// Time to take in the first position, and the last.
const OPENING: Duration = Duration::from_millis(600);
const HOLD: Duration = Duration::from_millis(2000);

/// A film of more than the usual pixels is shorter in proportion.
const LONGEST: Duration = Duration::from_secs(180);
const USUAL_PIXELS: f32 = 1e6;
const MOST_MEBIBYTES: usize = 64;

/// The colours are chosen from one frame in so many.
const SURVEYED: usize = 6;
const SURVEY_PERCENT: u64 = 25;

pub struct Film {
    pub start: Playback,
    pub cues: Vec<Cue>,
    pub speed: Speed,
}

/// Why a film was not finished.
#[derive(Debug, thiserror::Error)]
pub enum Unfinished {
    #[error("the GIF would be over {MOST_MEBIBYTES} MiB")]
    TooHeavy,
    #[error("it was stopped")]
    Stopped,
}

impl Film {
    /// No more fit in the longest film, at normal speed.
    pub const MOST_CUES: usize = (LONGEST.as_millis() / SHORTEST_CUE.as_millis()) as usize;

    /// The longest that a film of this size may play.
    pub fn longest(framing: Framing) -> Duration {
        let share = (USUAL_PIXELS / framing.pixels.as_vec2().element_product()).min(1.0);
        Duration::from_secs(LONGEST.mul_f32(share).as_secs())
    }

    /// How many of its cues are played within `time`.
    pub fn cues_within(&self, time: Duration) -> usize {
        self.times().take_while(|&due| due <= time).count()
    }

    pub fn is_too_long(&self) -> bool {
        self.cues_within(Self::longest(self.usual_framing())) < self.cues.len()
    }

    /// Leaves out what comes after the longest time, and tells whether there was any.
    pub fn trim(&mut self) -> bool {
        let whole = self.cues.len();
        self.cues.truncate(self.cues_within(Self::longest(self.usual_framing())));
        self.cues.len() < whole
    }

    pub fn usual_framing(&self) -> Framing {
        Framing::new(self.start.level().setup.grid(), Format::Gif, None)
    }

    /// It is played twice: to choose its colours, and then to be written in them.
    pub async fn gif(
        &self,
        framing: Framing,
        theme: &'static Theme,
        watch: &Watch,
    ) -> Result<Encoded, Unfinished> {
        let inks = Reel::new(self, framing, theme).choose_inks(watch).await?;
        Reel::new(self, framing, theme).write(inks, watch).await
    }

    /// When each cue is due.
    fn times(&self) -> impl Iterator<Item = Duration> {
        self.cues.iter().scan(Duration::ZERO, |time, cue| {
            *time += self.speed.scale(wait_for(cue));
            Some(*time)
        })
    }
}

/// One playing of a film.
struct Reel {
    studio: Studio,
    times: Vec<Duration>,
    raster: Raster,
}

impl Reel {
    fn new(film: &Film, framing: Framing, theme: &'static Theme) -> Self {
        let studio = Studio::new(film.start.clone(), film.cues.clone(), framing, theme);
        let times = film.times().map(|time| OPENING + time).collect();
        Self { studio, times, raster: Raster::new(framing.pixels) }
    }

    /// For each setting in turn, since each round of a run has colours of its own.
    async fn choose_inks(mut self, watch: &Watch) -> Result<Vec<Inks>, Unfinished> {
        let (mut inks, mut survey) = (Vec::new(), Survey::default());
        let (mut setting, mut frame) = (self.studio.setting(), 0);
        loop {
            if frame % SURVEYED == 0 {
                for patch in self.raster.paint(self.studio.canvas()).await {
                    self.raster.rows(patch).for_each(|row| survey.add(row));
                }
            }
            self.report(0..SURVEY_PERCENT, watch);
            let is_over = self.next_change(watch).await?.is_none();
            frame += 1;
            if is_over || self.studio.setting() != setting {
                inks.push(std::mem::take(&mut survey).inks());
                (setting, frame) = (self.studio.setting(), 0);
            }
            if is_over {
                return Ok(inks);
            }
        }
    }

    async fn write(mut self, inks: Vec<Inks>, watch: &Watch) -> Result<Encoded, Unfinished> {
        let mut inks = inks.into_iter();
        let mut next_inks = || inks.next().expect("the first playing had the same settings");
        let mut animation = Animation::new(self.raster.size(), next_inks());
        loop {
            let changes = self.raster.paint(self.studio.canvas()).await;
            animation.show(&self.raster, &changes);
            if animation.bytes() > MOST_MEBIBYTES << 20 {
                return Err(Unfinished::TooHeavy);
            }
            self.report(SURVEY_PERCENT..100, watch);
            let setting = self.studio.setting();
            let Some(wait) = self.next_change(watch).await? else { break };
            animation.hold(wait);
            if self.studio.setting() != setting {
                animation.change_inks(next_inks());
            }
        }
        animation.hold(HOLD);
        Ok(animation.finish())
    }

    /// When the next cue is due. Those after the end of a level would change nothing.
    fn next_due(&self) -> Option<Duration> {
        let playback = self.studio.playback();
        let goes_on =
            playback.now().run().is_some() || playback.now().game().outcome() == Outcome::Playing;
        self.times.get(playback.past().len()).copied().filter(|_| goes_on)
    }

    /// This playing is so many `percents` of the whole work.
    fn report(&self, percents: Range<u64>, watch: &Watch) {
        let (played, cues) = (self.studio.playback().past().len() as u64, self.times.len() as u64);
        watch.report(percents.start * (cues - played) + percents.end * played, 100 * cues);
    }

    /// Goes on to the next frame that may differ, if there is one, and tells how much later it is.
    async fn next_change(&mut self, watch: &Watch) -> Result<Option<Duration>, Unfinished> {
        let before = self.studio.now();
        while self.studio.is_moving() || self.next_due().is_some() {
            pause().await;
            if watch.is_cancelled() {
                return Err(Unfinished::Stopped);
            }
            let mut changes = self.studio.is_moving();
            while self.next_due().is_some_and(|due| due <= self.studio.now() + FRAME) {
                self.studio.step();
                changes = true;
            }
            self.studio.pass(FRAME);
            if changes {
                return Ok(Some(self.studio.now() - before));
            }
        }
        Ok(None)
    }
}
