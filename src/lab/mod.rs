//! The Lab: several kinds of predator chase one prey side by side, so that their algorithms can be
//! compared and explained.
//!
//! A [`Scene`] is a starting position with its settings, and is saved as level text. A
//! [`Simulation`] plays a scene: it steps forward and back, and lets the user move pieces and build
//! walls. Its state at one moment is a [`Comparison`], which keeps a [`Trace`] (a trail and
//! statistics) for each predator. A [`LessonPlayer`] turns the next step of one predator into a
//! [`Lesson`], and reveals it part by part. A [`BotPredator`] is one more predator, whose steps
//! come from the user's own program.

mod bot_predator;
mod built_in;
mod comparison;
mod lesson;
mod lesson_player;
mod original;
mod runner;
mod scene;
mod scene_text;
mod simulation;
mod trace;

pub use bot_predator::{BotPredator, BotRequest};
pub use comparison::Comparison;
pub use lesson::{
    Candidate, ChargerLesson, Explanation, ExplanationRow, InterceptorLesson, Lesson, LineLesson,
    RowStyle, SimpleLesson, TrackerLesson,
};
pub use lesson_player::LessonPlayer;
pub use original::SourceLevel;
pub use runner::Runner;
pub use scene::{Scene, ViewMode};
pub use simulation::Simulation;
pub use trace::Trace;
