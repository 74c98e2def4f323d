//! Benchmarks the real program from outside, on Linux only.
//!
//! `commands` times the commands that print, and `pictures` times `render`; an argument of
//! `pictures` runs only that part. `screens` drives the window under Xvfb with xdotool, and uses
//! `frames` to see when each frame arrives.

#[path = "../boards.rs"]
mod boards;
mod commands;
#[path = "../../tests/window/desktop.rs"]
mod desktop;
mod frames;
mod pictures;
mod screens;

use desktop::Desktop;
use std::time::Duration;
use yellowline::level::Level;
use yellowline::rules::{Cell, Kind, Tile};

const GAME: &str = env!("CARGO_BIN_EXE_yellowline");

/// With this argument, the benchmark is the empty macroquad program that start-up is compared with.
const EMPTY_WINDOW: &str = "--empty-window";

fn main() {
    if std::env::args().any(|argument| argument == EMPTY_WINDOW) {
        return screens::open_empty_window();
    }
    let desktop = Desktop::new();
    if std::env::args().any(|argument| argument == "pictures") {
        return pictures::measure(&desktop);
    }
    commands::measure(&desktop);
    pictures::measure(&desktop);
    screens::measure(&desktop);
}

/// Writes a board with 10% walls, an exit and `count` predators, and gives its file's name.
fn level_file(desktop: &Desktop, side: i32, count: usize, kind: Kind) -> String {
    let pieces = std::iter::repeat_n(Cell::Predator(kind), count).chain([Cell::Empty(Tile::Exit)]);
    let name = format!("{side}x{side}-{count}-{kind}");
    std::fs::write(
        desktop.path(&name),
        Level::new(boards::scattered(1, side, 10, pieces)).to_string(),
    )
    .unwrap();
    name
}

fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
