//! Where a board is shown: in the window, or in a picture that is being made.

use crate::context::Context;
use crate::platform::Sound;
use std::time::Duration;

/// All that a [`BoardView`](super::BoardView) needs of the world.
pub trait Venue {
    fn now(&self) -> Duration;
    /// The time since the last frame.
    fn elapsed(&self) -> Duration;
    /// Pixels to a unit of the canvas.
    fn scale(&self) -> f32;
    fn reduces_motion(&self) -> bool;
    /// Asks for another frame after this one, if anything `moves`.
    fn animate(&mut self, moves: bool);
    fn sound(&self, sound: Sound);
}

impl Venue for Context {
    fn now(&self) -> Duration {
        self.now
    }

    fn elapsed(&self) -> Duration {
        self.elapsed
    }

    fn scale(&self) -> f32 {
        self.scale
    }

    fn reduces_motion(&self) -> bool {
        self.store.settings.reduced_motion
    }

    fn animate(&mut self, moves: bool) {
        self.animating |= moves;
    }

    fn sound(&self, sound: Sound) {
        self.play(sound);
    }
}
