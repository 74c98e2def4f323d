//! The Lab: several kinds of predator chase one prey side by side, so that their algorithms can be
//! compared and explained.
//!
//! A [`Scene`] is a starting position with its settings, and is saved as level text. A [`Bench`]
//! plays a scene: it steps forward and back, and lets the user move pieces and build walls. Its
//! state at one moment is a [`Comparison`], which keeps a [`Trace`] (a trail and statistics) for
//! each predator. A [`Tutor`] turns the next step of one predator into a [`Lesson`], and reveals
//! it part by part. A [`Guest`] is one more predator, whose steps come from the user's own program.

mod bench;
mod built_in;
mod comparison;
mod guest;
mod lesson;
mod original;
mod runner;
mod scene;
mod scene_text;
mod trace;
mod tutor;

pub use bench::Bench;
pub use comparison::Comparison;
pub use guest::{BotRequest, Guest};
pub use lesson::{
    Descent, Inspection, Interception, Lesson, Light, Look, Reason, Reasoning, Sliding, Standoff,
};
pub use original::Original;
pub use runner::Runner;
pub use scene::{Exhibit, Scene};
pub use trace::Trace;
pub use tutor::Tutor;
