//! Shows a replay on a board, whether it is of a level, an arcade run or a match between bots.

use super::{ArcadeView, Biome, BoardView, ViewContext};
use crate::draw::paint::{Canvas, Rect};
use std::time::Duration;
use yellowline::play::{Playback, TimedEvent, Timeline};

/// The least time between two events of a replay. A file of bare moves has no timing, and could not
/// be followed without this.
pub const MIN_EVENT_DELAY: Duration = Duration::from_millis(8);

/// How long to wait before `cue`.
pub fn delay_before(cue: &TimedEvent) -> Duration {
    cue.after.max(MIN_EVENT_DELAY)
}

/// A [`BoardView`] that follows a replay. The replay screen and the GIF export share it.
#[derive(Default)]
pub struct ReplayView {
    pub view: BoardView,
    arena: ArcadeView,
}

impl ReplayView {
    /// Plays the next cue of `playback`, if it has one.
    pub fn step(&mut self, playback: &mut Timeline<Playback>, cx: &impl ViewContext) {
        let event = playback.future().first().and_then(|cue| cue.event);
        if let (Some(result), Some(event)) = (playback.forward(), event) {
            self.view.react(event, &result, cx);
            if let Some(run) = playback.now().run().filter(|_| result.is_ok()) {
                self.view.react_to_arcade(event, run.run_events(), cx);
            }
        }
    }

    /// Shows `now` in `area`. Call it once a frame, after the frame's steps.
    pub fn show(&mut self, now: &Playback, area: Rect, cx: &mut impl ViewContext) {
        match now {
            Playback::Run(run) => self.arena.show(run, &mut self.view, area, cx),
            Playback::Level(level, game, _) => {
                self.view.biome = Biome::of(level);
                self.view.show_game(game, area, cx);
            }
            Playback::Bout(level, game, script) => {
                (self.view.biome, self.view.preview) = (Biome::of(level), Some(script.plans(game)));
                self.view.show_game(game, area, cx);
            }
        }
    }

    pub fn draw(&self, now: &Playback, canvas: &mut Canvas) {
        match now.run() {
            Some(run) => self.arena.draw(run, &self.view, canvas),
            None => self.view.draw(canvas),
        }
    }
}
