//! Shows a replay on a board, whether it is of a level, an arcade run or a match between bots.

use super::{Arena, BoardView, Setting, Venue};
use crate::paint::{Canvas, Rect};
use std::time::Duration;
use yellowline::play::{Cue, Playback, Timeline};

/// The least time between two events of a replay. A file of bare moves has no timing, and could not
/// be followed without this.
pub const SHORTEST_CUE: Duration = Duration::from_millis(8);

/// How long to wait before `cue`.
pub fn wait_for(cue: &Cue) -> Duration {
    cue.after.max(SHORTEST_CUE)
}

/// A [`BoardView`] that follows a replay. The replay screen and the GIF export share it.
#[derive(Default)]
pub struct Performance {
    pub view: BoardView,
    arena: Arena,
}

impl Performance {
    /// Plays the next cue of `playback`, if it has one.
    pub fn step(&mut self, playback: &mut Timeline<Playback>, cx: &impl Venue) {
        let event = playback.future().first().and_then(|cue| cue.event);
        if let (Some(result), Some(event)) = (playback.forward(), event) {
            self.view.react(event, &result, cx);
            if let Some(run) = playback.now().run().filter(|_| result.is_ok()) {
                self.view.celebrate(event, run.feats(), cx);
            }
        }
    }

    /// Shows `now` in `area`. Call it once a frame, after the frame's steps.
    pub fn show(&mut self, now: &Playback, area: Rect, cx: &mut impl Venue) {
        match now {
            Playback::Run(run) => self.arena.show(run, &mut self.view, area, cx),
            Playback::Level(level, game, _) => {
                self.view.setting = Setting::of(level);
                self.view.show_game(game, area, cx);
            }
            Playback::Bout(level, game, script) => {
                (self.view.setting, self.view.preview) =
                    (Setting::of(level), Some(script.plans(game)));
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
