//! Opening the window, or saying plainly why that failed.

use crate::draw::paint::{Art, Drawing};
use crate::platform::window::configuration;
use glam::Vec2;
use macroquad::miniquad::conf::{Conf, Icon, Platform};
use std::panic;

/// Opens the window, and runs `game` in it until that ends.
pub fn open(title: String, size: Vec2, game: impl Future<Output = ()> + 'static) {
    // miniquad reports a failure to start only by panicking, so until the first frame a panic is
    // turned into an error message.
    let default_hook = panic::take_hook();
    panic::set_hook(Box::new(|panic| {
        exit_without_window(&explain(panic.payload_as_str().unwrap_or_default()))
    }));
    macroquad::Window::from_config(configuration(window_conf(title, size)), async move {
        panic::set_hook(default_hook);
        game.await;
    });
}

/// Prints why no window can be opened, and exits with status 1.
pub fn exit_without_window(reason: &str) -> ! {
    eprintln!("error: cannot open a window: {reason}.");
    eprintln!(
        "These commands work without one: line, replay, render, solve, match, link and generate."
    );
    std::process::exit(1)
}

/// Advice for the user, from the message of miniquad's panic.
fn explain(panic: &str) -> String {
    if !cfg!(target_os = "linux") {
        return format!("it needs OpenGL 2, so check the graphics driver ({panic})");
    }
    let missing = panic.split('"').find(|part| part.contains(".so"));
    format!(
        "{} is missing or does not work; install the X11 and OpenGL libraries \
         (on Debian and Ubuntu: libx11-6 libxi6 libxkbcommon0 libgl1 libgl1-mesa-dri)",
        missing.unwrap_or("OpenGL")
    )
}

fn window_conf(title: String, size: Vec2) -> Conf {
    Conf {
        window_title: title,
        window_width: size.x as i32,
        window_height: size.y as i32,
        icon: Some(Icon { small: icon(), medium: icon(), big: icon() }),
        platform: Platform { linux_wm_class: "yellowline", ..Platform::default() },
        ..Conf::default()
    }
}

/// The game's icon, as a square of RGBA pixels.
fn icon<const BYTES: usize>() -> [u8; BYTES] {
    let bitmap = Drawing::from(Art::Icon).bitmap((BYTES / 4).isqrt() as f32);
    bitmap.pixels.as_flattened().try_into().expect("the icon fills its square")
}
