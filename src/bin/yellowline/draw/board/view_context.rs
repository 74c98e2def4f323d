//! What a board view needs from its surroundings. The window supplies it, and so does the export of
//! a picture, which has a clock of its own and no sound.

use crate::platform::Sound;
use std::time::Duration;

/// The clock, scale and speaker that a [`BoardView`](super::BoardView) uses.
pub trait ViewContext {
    fn now(&self) -> Duration;
    /// The time since the last frame.
    fn elapsed(&self) -> Duration;
    /// Pixels per unit of the canvas.
    fn scale(&self) -> f32;
    fn reduces_motion(&self) -> bool;
    /// Asks for another frame after this one, if anything `moves`.
    fn animate(&mut self, moves: bool);
    fn sound(&self, sound: Sound);
}
