//! The arcade: rounds in real time, for a score.
//!
//! A [`Run`] plays one [`arena`] after another until its lives are spent, and keeps a [`Replay`].
//! Like the rules, it has no clock: the caller sends it moves and ticks.
//!
//! ```
//! use yellowline::arcade::{Phase, Run};
//! use yellowline::rules::Event;
//!
//! let mut run = Run::new(7);
//! while run.phase() == Phase::Playing {
//!     run.apply(Event::Tick)?;
//! }
//! assert_eq!((run.phase(), run.lives(), run.score()), (Phase::Caught, 2, 0));
//!
//! run.proceed();
//! assert_eq!((run.phase(), run.round()), (Phase::Playing, 1));
//! # Ok::<(), yellowline::rules::Refusal>(())
//! ```

mod arena;
mod layout;
mod replay;
mod run;
mod score;
mod stage;
mod symmetry;
mod trails;

pub use arena::arena;
pub use replay::{Attempt, Replay};
pub use run::{Phase, Run};
pub use score::{Award, awards, points};
