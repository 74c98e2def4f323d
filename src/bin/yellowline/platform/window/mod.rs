//! The macroquad window, as far as the desktop and the browser share it: its configuration, and the
//! translation of its events into the game's own input events. `events` receives macroquad's
//! events, and `keyboard` has the rules for keys that hold on every platform.

mod events;
mod keyboard;

pub use events::Events;
#[cfg(target_family = "wasm")]
pub use keyboard::letter_key;
#[cfg(any(target_os = "linux", target_family = "wasm"))]
pub use keyboard::{HeldKeys, Keystroke};

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::conf::{self, Platform};

/// Each draw call gets buffers of this many quads, and a frame has a call for each piece of text.
const QUADS_PER_CALL: usize = 256;

/// The configuration of a window that sleeps until an event comes. Its title, size and other
/// settings are those of `window`.
pub fn configuration(window: conf::Conf) -> Conf {
    let platform = Platform { blocking_event_loop: true, ..window.platform };
    Conf {
        miniquad_conf: conf::Conf { high_dpi: true, platform, ..window },
        update_on: Some(UpdateTrigger {
            key_down: true,
            mouse_down: true,
            mouse_up: true,
            mouse_motion: true,
            mouse_wheel: true,
            ..UpdateTrigger::default()
        }),
        draw_call_vertex_capacity: 4 * QUADS_PER_CALL,
        draw_call_index_capacity: 6 * QUADS_PER_CALL,
        ..Conf::default()
    }
}
