//! The desktop: a window, and the platform behind it. Only this names macroquad, or the system.

mod clipboard;
mod disk;
mod events;
mod painter;
#[cfg(feature = "sound")]
mod speaker;
mod startup;
#[cfg(feature = "sound")]
mod synth;
mod system;
mod tiles;

pub use disk::Disk;
pub use system::{System, fresh_seed};

use crate::input::Input;
use crate::navigation::Launch;
use crate::shell::{Frame, Shell};
use events::Events;
use glam::vec2;
use macroquad::miniquad::window;
use painter::Painter;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// Nothing else limits the frame rate where there is no vsync. Just short of 60 Hz, so as not to
/// fight vsync where there is.
const SHORTEST_FRAME: Duration = Duration::from_millis(15);

/// On X11 a key that arrives during the last frame waits for the next event, and a key-up draws no
/// frame. So frames go on for a moment after the last input.
const LINGER: Duration = Duration::from_millis(1200);

/// Opens the window and plays until it is closed. If there can be none, it says why and exits.
pub fn open_window(launch: Launch) {
    let disk = Disk::usual().unwrap_or_else(|_| {
        startup::give_up("there is no home folder to keep progress in; set HOME")
    });
    let system = Rc::new(System::new(disk));
    startup::open(play(Shell::new(launch, system.clone()), system));
}

async fn play(mut shell: Shell, system: Rc<System>) {
    let mut events = Events::subscribe();
    let mut painter = Painter::default();
    let mut last_input = Instant::now();
    let mut last_frame = last_input - SHORTEST_FRAME;
    while !shell.has_quit() {
        let mut inputs =
            Vec::from_iter(system.clipboard.borrow_mut().poll(shell.context()).map(Input::Pasted));
        inputs.extend(events.take());
        if !inputs.is_empty() {
            last_input = Instant::now();
        }
        // A sleep comes between hearing an input and showing it, so a press goes without one.
        if !inputs.iter().any(|input| matches!(input, Input::KeyDown(_) | Input::ButtonDown(_))) {
            std::thread::sleep(SHORTEST_FRAME.saturating_sub(last_frame.elapsed()));
        }
        let elapsed = std::mem::replace(&mut last_frame, Instant::now()).elapsed();
        let (width, height) = window::screen_size();
        let pixels = vec2(width, height);
        painter.paint(&shell.frame(Frame {
            inputs,
            elapsed,
            pixels,
            dpi_scale: window::dpi_scale(),
        }));
        if shell.is_busy() || system.clipboard.borrow().is_busy() || last_input.elapsed() < LINGER {
            window::schedule_update();
        }
        macroquad::window::next_frame().await;
    }
}
