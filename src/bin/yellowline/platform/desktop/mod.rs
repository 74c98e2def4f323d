//! The desktop: a window, and the platform behind it.

pub mod bots;
mod clipboard;
mod disk;
mod fonts;
mod inbox;
#[cfg(not(target_os = "linux"))]
mod native;
mod placing;
mod replace;
#[cfg(feature = "sound")]
mod speaker;
mod startup;
mod system;
mod window;
#[cfg(target_os = "linux")]
mod x11;

pub use disk::Disk;
pub use replace::check_permission;
pub use system::{SITE, System, fresh_seed};
pub use window::open_window;

#[cfg(not(target_os = "linux"))]
use native::NativeDisplay as Display;
#[cfg(target_os = "linux")]
use x11::Display;

const TITLE: &str = "Yellowline";
