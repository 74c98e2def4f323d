//! The desktop build, for Linux, Windows and macOS.
//!
//! `startup` opens the window, and `game_loop` runs its frames and sleeps when nothing moves. Other
//! threads reach that loop through the `event_queue`. `window_state` remembers the window's size.
//! What differs between window systems is behind `WindowBackend`, which is `x11` on Linux and
//! `miniquad_backend` elsewhere.
//!
//! `services` implements the `Platform` trait, using `disk` and `replace` for files, `clipboard`,
//! `fonts`, `speaker`, and `bots` for external bot programs.

pub mod bots;
mod clipboard;
mod disk;
mod event_queue;
mod fonts;
mod game_loop;
#[cfg(not(target_os = "linux"))]
mod miniquad_backend;
mod replace;
mod services;
#[cfg(feature = "sound")]
mod speaker;
mod startup;
mod window_state;
#[cfg(target_os = "linux")]
mod x11;

pub use disk::Disk;
pub use game_loop::open_window;
pub use replace::check_permission;
pub use services::{DesktopPlatform, SITE, random_seed};

#[cfg(not(target_os = "linux"))]
use miniquad_backend::MiniquadBackend as WindowBackend;
#[cfg(target_os = "linux")]
use x11::X11Backend as WindowBackend;

const TITLE: &str = "Yellowline";
