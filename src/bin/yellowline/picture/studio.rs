//! A recording on a clock of its own, with no window, no sound and none of the player's settings.

use super::Framing;
use crate::board::{Performance, Setting, Venue};
use crate::paint::{Canvas, Theme};
use crate::platform::Sound;
use std::time::Duration;
use yellowline::play::{Cue, Playback, Timeline};

/// The position of `playback`, with everything at rest.
pub fn portrait(playback: Playback, framing: Framing, theme: &'static Theme) -> Canvas {
    Studio::new(playback, Vec::new(), framing, theme).canvas()
}

pub struct Studio {
    playback: Timeline<Playback>,
    performance: Performance,
    take: Take,
    theme: &'static Theme,
}

struct Take {
    framing: Framing,
    now: Duration,
    elapsed: Duration,
    moves: bool,
}

impl Studio {
    pub fn new(start: Playback, cues: Vec<Cue>, framing: Framing, theme: &'static Theme) -> Self {
        let mut studio = Self {
            playback: Timeline::new(start, cues),
            performance: Performance::default(),
            take: Take { framing, now: Duration::ZERO, elapsed: Duration::ZERO, moves: false },
            theme,
        };
        // A shake changes every pixel, and a few would outweigh all the rest of a GIF.
        studio.performance.view.is_steady = true;
        studio.pass(Duration::ZERO);
        studio
    }

    pub fn playback(&self) -> &Timeline<Playback> {
        &self.playback
    }

    pub fn now(&self) -> Duration {
        self.take.now
    }

    pub fn setting(&self) -> Setting {
        self.performance.view.setting
    }

    /// Whether the next frame could differ from this one with no new step.
    pub fn is_moving(&self) -> bool {
        self.take.moves
    }

    pub fn step(&mut self) {
        self.performance.step(&mut self.playback, &self.take);
    }

    /// Goes on to the next frame.
    pub fn pass(&mut self, elapsed: Duration) {
        let take = &mut self.take;
        (take.now, take.elapsed, take.moves) = (take.now + elapsed, elapsed, false);
        self.performance.show(self.playback.now(), take.framing.area(), take);
    }

    pub fn canvas(&self) -> Canvas {
        let mut canvas = self.take.framing.canvas(self.theme);
        self.performance.draw(self.playback.now(), &mut canvas);
        canvas
    }
}

impl Venue for Take {
    fn now(&self) -> Duration {
        self.now
    }

    fn elapsed(&self) -> Duration {
        self.elapsed
    }

    fn scale(&self) -> f32 {
        self.framing.scale
    }

    /// So the first frame is at rest, and not in the middle of an entrance.
    fn reduces_motion(&self) -> bool {
        self.now.is_zero()
    }

    fn animate(&mut self, moves: bool) {
        self.moves |= moves;
    }

    fn sound(&self, _sound: Sound) {}
}
