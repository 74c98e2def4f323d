//! The lab's experiments: a free chase with figures kept on every predator.

mod experiment;
mod inspection;
mod runner;
mod scene;
#[cfg(test)]
mod tests;
mod trace;

pub use experiment::Experiment;
pub use inspection::Inspection;
pub use runner::Runner;
pub use scene::{Exhibit, Scene};
pub use trace::Trace;
