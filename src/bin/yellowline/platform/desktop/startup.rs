//! Opening the window, or saying plainly why that failed.

use crate::draw::paint::{Art, Drawing};
use crate::platform::window::configuration;
use glam::Vec2;
use macroquad::miniquad::conf::{Conf, Icon, Platform};
use std::panic;

pub fn open(title: String, size: Vec2, game: impl Future<Output = ()> + 'static) {
    // miniquad has no other way to report that it cannot start.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|panic| {
        give_up(&explain(panic.payload_as_str().unwrap_or_default()))
    }));
    macroquad::Window::from_config(configuration(window(title, size)), async move {
        panic::set_hook(usual_hook);
        game.await;
    });
}

pub fn give_up(reason: &str) -> ! {
    eprintln!("error: cannot open a window: {reason}.");
    eprintln!(
        "These commands work without one: line, replay, render, solve, match, link and generate."
    );
    std::process::exit(1)
}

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

fn window(title: String, size: Vec2) -> Conf {
    Conf {
        window_title: title,
        window_width: size.x as i32,
        window_height: size.y as i32,
        icon: Some(Icon { small: icon(), medium: icon(), big: icon() }),
        platform: Platform { linux_wm_class: "yellowline", ..Platform::default() },
        ..Conf::default()
    }
}

/// A square of RGBA pixels.
fn icon<const BYTES: usize>() -> [u8; BYTES] {
    let bitmap = Drawing::from(Art::Icon).bitmap((BYTES / 4).isqrt() as f32);
    bitmap.pixels.as_flattened().try_into().expect("the icon fills its square")
}
