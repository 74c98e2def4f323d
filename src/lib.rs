//! The rules of Yellowline, a chase game in which the predator shows you its plan.
//!
//! This library is everything that needs no window. [`rules`] is the game itself, and [`level`]
//! reads and writes levels as text. On those are built real-time and turn-based [`play`], the
//! [`puzzle`] solver and generator, [`bots`], the [`arcade`], the [`lab`] and the [`editor`].
//!
//! Start reading at `src/rules/predators/line.rs`, the line predator, and at [`rules::Line`], which
//! is Bresenham's algorithm.
//!
//! ```
//! use yellowline::level::Level;
//! use yellowline::rules::{Direction, Event, Game, Outcome, Pos};
//!
//! let level: Level = "
//!     L.....
//!     ......
//!     ....@>
//! ".parse()?;
//! let mut game = Game::new(&level.setup);
//!
//! // The yellow dots: what the predator will do if the prey stands still.
//! let dots = [Pos::new(1, 1), Pos::new(2, 1), Pos::new(3, 2), Pos::new(4, 2)];
//! assert_eq!(game.plans(100)[0].walked, dots);
//!
//! game.apply(Event::Tick)?;
//! assert_eq!(game.board().predators()[0].at(), dots[0]);
//!
//! game.apply(Event::Move(Direction::Right))?;
//! assert_eq!(game.outcome(), Outcome::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod arcade;
pub mod bots;
pub mod controls;
pub mod editor;
pub mod job;
pub mod lab;
pub mod level;
pub mod play;
pub mod puzzle;
pub mod random;
pub mod rules;
