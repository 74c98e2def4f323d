//! Opening the window, or saying plainly why that failed.

use crate::paint::{Art, Figure};
use glam::Vec2;
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::conf::{self, Icon, Platform};
use std::panic;

/// Each draw call gets buffers of this many quads, and a frame has a call for each piece of text.
const QUADS_PER_CALL: usize = 256;

pub fn open(title: String, size: Vec2, game: impl Future<Output = ()> + 'static) {
    // miniquad has no other way to report that it cannot start.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|panic| {
        give_up(&explain(panic.payload_as_str().unwrap_or_default()))
    }));
    macroquad::Window::from_config(configuration(title, size), async move {
        panic::set_hook(usual_hook);
        game.await;
    });
}

pub fn give_up(reason: &str) -> ! {
    eprintln!("error: cannot open a window: {reason}.");
    eprintln!("These commands work without one: line, replay, render, solve and generate.");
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

fn configuration(title: String, size: Vec2) -> Conf {
    Conf {
        miniquad_conf: conf::Conf {
            window_title: title,
            window_width: size.x as i32,
            window_height: size.y as i32,
            high_dpi: true,
            icon: Some(Icon { small: icon(), medium: icon(), big: icon() }),
            platform: Platform {
                blocking_event_loop: true,
                linux_wm_class: "yellowline",
                ..Platform::default()
            },
            ..conf::Conf::default()
        },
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

/// A square of RGBA pixels.
fn icon<const BYTES: usize>() -> [u8; BYTES] {
    let bitmap = Figure::from(Art::Icon).bitmap((BYTES / 4).isqrt() as f32);
    bitmap.pixels.as_flattened().try_into().expect("the icon fills its square")
}
