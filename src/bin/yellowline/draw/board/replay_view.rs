//! Shows a replay on a board, whether it is of a level, an arcade run or a match between bots.

use super::{ArcadeView, Biome, BoardView, ViewContext};
use crate::draw::paint::{Canvas, Rect};
use std::time::Duration;
use yellowline::play::{Playback, TimedEvent, Timeline};

/// The least time between two events of a replay. A file of bare moves has no timing, and could not
/// be followed without this.
pub const MIN_EVENT_DELAY: Duration = Duration::from_millis(8);

/// How long to wait before `step`.
pub fn delay_before(step: &TimedEvent) -> Duration {
    step.after.max(MIN_EVENT_DELAY)
}

/// A [`BoardView`] that follows a replay. The replay screen and the GIF export share it.
#[derive(Default)]
pub struct ReplayView {
    pub board_view: BoardView,
    arcade_view: ArcadeView,
}

impl ReplayView {
    /// Plays the next event of `playback`, if it has one.
    pub fn step(&mut self, playback: &mut Timeline<Playback>, cx: &impl ViewContext) {
        let event = playback.future().first().and_then(|step| step.event);
        if let (Some(result), Some(event)) = (playback.forward(), event) {
            self.board_view.react(event, &result, cx);
            if let Some(run) = playback.now().run().filter(|_| result.is_ok()) {
                self.board_view.react_to_arcade(event, run.run_events(), cx);
            }
        }
    }

    /// Shows `now` in `area`. Call it once a frame, after the frame's steps.
    pub fn show(&mut self, now: &Playback, area: Rect, cx: &mut impl ViewContext) {
        match now {
            Playback::Run(run) => self.arcade_view.show(run, &mut self.board_view, area, cx),
            Playback::Level(level, game, _) => {
                self.board_view.biome = Biome::of(level);
                self.board_view.show_game(game, area, cx);
            }
            Playback::Bout(level, game, script) => {
                self.board_view.biome = Biome::of(level);
                self.board_view.preview = Some(script.plans(game));
                self.board_view.show_game(game, area, cx);
            }
        }
    }

    pub fn draw(&self, now: &Playback, canvas: &mut Canvas) {
        match now.run() {
            Some(run) => self.arcade_view.draw(run, &self.board_view, canvas),
            None => self.board_view.draw(canvas),
        }
    }
}
