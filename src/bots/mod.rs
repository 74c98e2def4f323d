//! Matches between players that are programs: your prey or your chaser, against ours or each other.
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
mod house;
mod player;

pub use bout::{Bout, Finish, Foul, Offence};
pub use house::HousePrey;
pub use player::{Fault, Order, PredatorBot, PreyBot, Role, Situation, plans_in};
