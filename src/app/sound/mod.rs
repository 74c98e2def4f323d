//! Sound effects. Without the `sound` feature the game is silent.

#[cfg(feature = "sound")]
mod speaker;
#[cfg(feature = "sound")]
mod synth;

#[cfg(feature = "sound")]
pub use speaker::Speaker;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Step,
    Berry,
    Crash,
    Pit,
    Capture,
    Win,
}

#[cfg(not(feature = "sound"))]
#[derive(Default)]
pub struct Speaker {}

#[cfg(not(feature = "sound"))]
impl Speaker {
    pub fn play(&mut self, _sound: Sound, _volume: u8) {}
}
