//! Running with the mouse: while its button is down on the board, the prey heads for it.

use super::dispatch::Dispatcher;
use super::gestures::nearest_direction;
use yellowline::rules::{Direction, Pos};

#[derive(Default)]
pub struct Lure {
    /// The direction that it holds, as a key would.
    pub way: Option<Direction>,
    /// Set while the window is behind another, since the click that brings it back is no move.
    pub is_asleep: bool,
}

impl Dispatcher {
    /// Call it whenever the mouse or the prey may have moved.
    pub fn follow_lure(&mut self) {
        let gap = self.gap_to_the_mouse().unwrap_or_default();
        // It keeps to one way for as long as that gains, since each change is a step at once.
        let gains = |way: &Direction| way.offset().x * gap.x + way.offset().y * gap.y > 0;
        let straightest = nearest_direction(glam::vec2(gap.x as f32, gap.y as f32));
        let way = self.lure.way.filter(gains).or(Some(straightest).filter(gains));
        let held = std::mem::replace(&mut self.lure.way, way);
        if held == way {
            return;
        }
        if let Some(held) = held {
            self.session().release(held);
        }
        if let Some(way) = way {
            self.hold(way);
        }
    }

    fn gap_to_the_mouse(&mut self) -> Option<Pos> {
        let screen = self.pages.screen();
        let tile = self
            .pointer
            .held_tile()
            .filter(|_| screen.runs_to_the_mouse() && !self.lure.is_asleep)?;
        Some(tile - screen.view()?.prey()?)
    }
}
