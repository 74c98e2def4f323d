//! The lab's experiments: a free chase with figures kept on every predator.
#![expect(missing_docs, reason = "fields whose names say it all go without")]

mod bench;
mod experiment;
mod inspection;
mod runner;
mod scene;
mod trace;

pub use bench::Bench;
pub use experiment::Experiment;
pub use inspection::Inspection;
pub use runner::Runner;
pub use scene::{Exhibit, Scene};
pub use trace::Trace;
