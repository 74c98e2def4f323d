//! Matches between bots: your prey or your predators, against the game's own or each other.
//!
//! A bot implements [`PreyBot`] or [`PredatorBot`]. [`Bout::play`] referees one level: it asks each
//! side in turn, applies the rules, and returns what happened. [`BuiltInPrey`] is the opponent for
//! a predator bot.
//!
//! ```
//! use yellowline::bots::{Bout, Finish, Fault, PreyBot, Situation};
//! use yellowline::level::Level;
//! use yellowline::rules::{Direction, Event, Game, Plan};
//!
//! struct Hare;
//!
//! impl PreyBot for Hare {
//!     fn turn(&mut self, _: &Situation, _: &Game, _: &[Plan]) -> Result<Event, Fault> {
//!         Ok(Event::Move(Direction::Right))
//!     }
//! }
//!
//! let level: Level = "L..@..>".parse()?;
//! let bout = Bout::play(&level.setup, &mut Hare, None, 100);
//! assert_eq!((bout.finish, bout.moves.to_string()), (Finish::Won, "RRR".into()));
//! # Ok::<(), yellowline::level::TextError>(())
//! ```

mod bout;
mod built_in_prey;
mod interface;
mod walking_route;

pub use bout::{Bout, Finish, RefusedAction, RefusedTurn};
pub use built_in_prey::BuiltInPrey;
pub use interface::{Fault, Order, PredatorBot, PreyBot, Role, Situation, plans_from_orders};
