//! The arcade: waves of predators come in real time, and the prey scores by leading them into pits
//! and into each other. `docs/arcade.md` has the rules of play.
//!
//! A [`Run`] is one whole game: its rounds, lives and score. The board that it is playing on is an
//! [`ArenaState`], which adds waves, dropped berries and the score multiplier to a game of the
//! ordinary rules. From that state come the two hints that the screen shows: a [`StandForecast`],
//! which is what standing still would do, and the [`TrapSpot`]s nearby where a stop would pay. Each
//! move or tick gives a list of [`RunEvent`]s to animate, and is recorded in a [`Replay`].
//!
//! The private modules decide what comes next: `layout` makes the arenas, `difficulty` says what
//! the waves hold as time goes on, and `spawner` says when and where each one comes out.
//!
//! Like the rules, a run has no clock. A [`Session`](crate::play::Session) sends it moves and
//! ticks.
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

mod arena_state;
mod combo;
mod daily;
mod difficulty;
mod layout;
mod replay;
mod run;
mod run_event;
mod spawner;
mod stand_forecast;
mod summary;
mod trap_spot;
mod wave;

pub use arena_state::{ArenaState, DroppedBerry, IncomingWave};
pub use daily::seed_of_day;
pub use replay::{Attempt, Replay};
pub use run::{Phase, Run};
pub use run_event::{Kill, RunEvent};
pub use stand_forecast::StandForecast;
pub use summary::{BestChain, Summary};
pub use trap_spot::TrapSpot;
