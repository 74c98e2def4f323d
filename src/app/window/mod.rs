//! The window: the only code that names macroquad.

mod clipboard;
mod events;
mod painter;
mod startup;
mod tiles;

use super::context::Chore;
use super::input::Input;
use super::screens::Launch;
use super::shell::{Frame, Shell};
use super::sound::Speaker;
use crate::store::Store;
use clipboard::Clipboard;
use events::Events;
use glam::vec2;
use macroquad::miniquad::window;
use painter::Painter;
use std::time::{Duration, Instant};

/// Nothing else limits the frame rate where there is no vsync. Just short of 60 Hz, so as not to
/// fight vsync where there is.
const SHORTEST_FRAME: Duration = Duration::from_millis(15);

/// On X11 a key that arrives during the last frame waits for the next event, and a key-up draws no
/// frame. So frames go on for a moment after the last input.
const LINGER: Duration = Duration::from_millis(1200);

/// Opens the window and plays until it is closed. If there can be none, it says why and exits.
pub fn open_window(launch: Launch) {
    let folder = Store::usual_folder().unwrap_or_else(|_| {
        startup::give_up("there is no home folder to keep progress in; set HOME")
    });
    let shell = Shell::new(launch, Store::open(&folder));
    startup::open(play(shell));
}

async fn play(mut shell: Shell) {
    let mut events = Events::subscribe();
    let mut painter = Painter::default();
    let mut speaker = Speaker::default();
    let mut clipboard = Clipboard::default();
    let mut full_screen = false;
    let mut last_input = Instant::now();
    let mut last_frame = last_input - SHORTEST_FRAME;
    loop {
        let mut inputs = Vec::from_iter(clipboard.poll(&mut shell.cx).map(Input::Pasted));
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
        for chore in shell.cx.chores.drain(..) {
            match chore {
                Chore::Play { sound, volume } => speaker.play(sound, volume),
                Chore::Copy(text) => clipboard.copy(text),
                Chore::Paste => clipboard.paste(),
                Chore::FullScreen => {
                    full_screen = !full_screen;
                    window::set_fullscreen(full_screen);
                }
                Chore::Quit => return,
            }
        }
        if shell.is_busy() || clipboard.is_busy() || last_input.elapsed() < LINGER {
            window::schedule_update();
        }
        macroquad::window::next_frame().await;
    }
}
