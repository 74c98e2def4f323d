//! A recording, acted out on a board.

use super::{Arena, BoardView, Setting, Venue};
use crate::paint::{Canvas, Rect};
use std::time::Duration;
use yellowline::play::{Cue, Playback, Timeline};

/// Moves closer together than this are spread out, so that a file of moves alone can be followed.
pub const SHORTEST_CUE: Duration = Duration::from_millis(8);

/// How long to wait before `cue`.
pub fn wait_for(cue: &Cue) -> Duration {
    cue.after.max(SHORTEST_CUE)
}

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
