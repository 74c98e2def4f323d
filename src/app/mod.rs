//! The game as the player meets it.
//!
//! Only `window` names macroquad. It feeds [`Input`](input::Input) to the [`shell`], which passes
//! named actions to a screen, and it shows the canvas that comes back. So everything else here runs
//! in tests, with no window.

mod board;
mod chrome;
mod context;
mod dialog;
mod dispatch;
mod input;
mod list;
mod menu;
mod notices;
mod pages;
mod paint;
mod prover;
mod routing;
mod screen;
mod screens;
mod shell;
mod sound;
#[cfg(test)]
mod tests;
mod window;

pub use context::{Destination, Reel, Series};
pub use input::Mode;
pub use screens::Launch;
pub use window::open_window;
