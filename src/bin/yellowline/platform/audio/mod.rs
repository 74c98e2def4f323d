//! Sound effects and music, all synthesised, so that the game has no sound files.
//!
//! `notes` describes each effect and the tune as a few notes. The [`Mixer`] plays those, one sample
//! at a time. A platform only has to send the samples to a speaker.

mod mixer;
mod notes;

pub use mixer::{Mixer, SILENT_AFTER};
