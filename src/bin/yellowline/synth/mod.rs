//! Sound, all of it synthesised. A platform only has to play the samples.

mod mixer;
mod notes;

pub use mixer::{Mixer, SILENT_AFTER};
