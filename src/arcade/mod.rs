//! The arcade: waves in real time, and no weapon but their plans.
//!
//! A [`Run`] plays wave after wave until its lives are spent, and keeps a [`Replay`]. Its [`Field`]
//! is all that there is to show, and its [`Feat`]s tell what each step earned. Like the rules, it
//! has no clock: a [`Session`](crate::play::Session) sends it moves and ticks.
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
mod daily;
mod director;
mod feat;
mod field;
mod purse;
mod replay;
mod run;
mod spot;
mod stage;
mod stand;
mod summary;
mod wave;

pub use daily::seed_of_day;
pub use feat::{Feat, Payoff};
pub use field::{Field, Incoming, Windfall};
pub use replay::{Attempt, Replay};
pub use run::{Phase, Run};
pub use spot::Spot;
pub use stand::Stand;
pub use summary::{Highlight, Summary};
