//! The desktop: a window, and the platform behind it. Only this names macroquad, or the system.

mod backdrop;
pub mod bots;
mod clipboard;
mod disk;
mod events;
mod fonts;
mod inbox;
mod keystroke;
#[cfg(not(target_os = "linux"))]
mod native;
mod offscreen;
mod painter;
mod placing;
mod replace;
#[cfg(feature = "sound")]
mod sound;
mod startup;
mod system;
mod tiles;
mod window;
#[cfg(target_os = "linux")]
mod x11;

pub use disk::Disk;
#[cfg(test)]
pub use events::Events;
pub use replace::try_writing;
pub use system::{System, fresh_seed};
pub use window::open_window;

#[cfg(not(target_os = "linux"))]
use native::NativeDisplay as Display;
#[cfg(target_os = "linux")]
use x11::Display;

const TITLE: &str = "Yellowline";
