//! The lab: scenes in which the chases run side by side, with figures kept on every predator, and
//! lessons that take one step of one chase apart.
//!
//! A [`Scene`] is set up on a [`Bench`], whose [`Experiment`] is the chase as it stands. A
//! [`Tutor`] makes a [`Lesson`] of that.

mod bench;
mod built_in;
mod experiment;
mod guest;
mod lesson;
mod runner;
mod scene;
mod scene_text;
mod trace;
mod tutor;

pub use bench::Bench;
pub use experiment::Experiment;
pub use guest::{Guest, Inquiry};
pub use lesson::{
    Descent, Inspection, Interception, Lesson, Light, Look, Reason, Reasoning, Sliding, Standoff,
};
pub use runner::Runner;
pub use scene::{Exhibit, Scene};
pub use trace::Trace;
pub use tutor::Tutor;
