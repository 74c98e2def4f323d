//! Start-up, the cost of a frame on each screen, input latency, and the cost of an idle window.

use crate::desktop::{Desktop, Process};
use crate::frames::FrameMonitor;
use crate::{EMPTY_WINDOW, GAME, boards, level_file, median, millis};
use macroquad::prelude as mq;
use std::thread::sleep;
use std::time::Duration;
use yellowline::rules::Kind;

const SECOND: Duration = Duration::from_secs(1);
const ESCAPE_KEYCODE: u8 = 9;

/// Scripts for xdotool that keep a screen busy: ten moves a second, ten rows, and a drag to and
/// fro.
const STEERING: &str = "key --delay 100 --repeat 999 Up Left Down Right";
const SCROLLING: &str = "key --delay 100 --repeat 15 Down key --delay 100 --repeat 15 Up ";
const PAINTING: &str = "mousemove 500 300 mousedown 1 sleep 0.03 mousemove 600 380 sleep 0.03 \
    mousemove 700 300 mouseup 1 sleep 0.03 key z ";

/// The baseline for start-up time: a macroquad program that only clears its window.
pub fn open_empty_window() {
    let conf = mq::Conf { window_width: 1120, window_height: 760, ..Default::default() };
    macroquad::Window::from_config(conf, async {
        loop {
            mq::clear_background(mq::GRAY);
            mq::next_frame().await;
        }
    });
}

pub fn measure(desktop: &Desktop) {
    let frames = FrameMonitor::watch(&desktop.display);
    start_up(desktop, &frames);
    idle_cost_and_latency(desktop, &frames);
    println!(
        "\n{:<50} {:>9} {:>8} {:>11} {:>6}",
        "screen", "CPU/frame", "frames/s", "longest gap", "MiB"
    );
    let busy = |arguments: &str| {
        let script = match arguments.split(' ').next() {
            Some("edit") => PAINTING.repeat(200),
            Some("puzzles") => SCROLLING.repeat(3),
            _ => STEERING.into(),
        };
        frame_cost(desktop, &frames, arguments, &script);
    };
    ["", "arcade --seed 1", "puzzles", "lab", "edit"].into_iter().for_each(busy);
    let lone = level_file(desktop, 1024, 1, Kind::Line);
    ["play", "play --turns", "lab", "edit"]
        .into_iter()
        .for_each(|mode| busy(&format!("{mode} {lone}")));
    for kind in Kind::ALL {
        let crowd = level_file(desktop, 1024, 10_000, kind);
        ["play", "play --turns", "edit"]
            .into_iter()
            .for_each(|mode| busy(&format!("{mode} {crowd}")));
    }
}

/// Prints the time to the first frame, beside the baseline's.
fn start_up(desktop: &Desktop, frames: &FrameMonitor) {
    let this = std::env::current_exe().unwrap();
    let first_frame = |program: &str, arguments| {
        sleep(SECOND / 4);
        let mut running = None;
        frames.time_to_change(5, 5, || {
            running = desktop.command(program, arguments).spawn().ok().map(Process)
        })
    };
    let pair = |_| (first_frame(GAME, ""), first_frame(this.to_str().unwrap(), EMPTY_WINDOW));
    let (ours, empty) = (0..15).map(pair).unzip();
    let [ours, empty] = [ours, empty].map(median).map(millis);
    println!(
        "\nfirst frame: {ours:.0} ms; an empty macroquad program: {empty:.0} ms; {:.2}x",
        ours / empty
    );
}

/// Prints what an idle window costs, and the latency from a key press to its picture.
fn idle_cost_and_latency(desktop: &Desktop, frames: &FrameMonitor) {
    let game = desktop.start("");
    sleep(3 * SECOND);
    let before = game.cpu_time();
    let count = frames.during(5 * SECOND).len();
    println!("waiting for 5 s, from 3 s on: {count} frames, {:?} of CPU", game.cpu_time() - before);
    // Escape opens and closes the menu, which dims the whole window.
    let delay = |round: u32| {
        sleep(SECOND / 10 + round * SECOND / 1000);
        frames.time_to_change(2, 2, || frames.tap(ESCAPE_KEYCODE))
    };
    println!("from a key to its picture: {:.0} ms", millis(median((0..31).map(delay).collect())));
}

/// Prints the cost of a frame on the screen that `arguments` open, while xdotool runs `script`.
fn frame_cost(desktop: &Desktop, frames: &FrameMonitor, arguments: &str, script: &str) {
    _ = std::fs::remove_dir_all(desktop.path(".local"));
    let game = desktop.start(arguments);
    let player = Process(desktop.command("xdotool", script).spawn().unwrap());
    sleep(SECOND);
    let before = game.cpu_time();
    let times = frames.during(4 * SECOND);
    let cost = millis(game.cpu_time() - before) / times.len() as f64;
    let gap = times.windows(2).map(|pair| pair[1] - pair[0]).max().map_or(f64::NAN, millis);
    let (rate, memory) = (times.len() / 4, boards::peak_memory(game.0.id()).unwrap());
    println!(
        "{:<50} {cost:>6.1} ms {rate:>8} {gap:>8.0} ms {memory:>6.0}",
        format!("yellowline {arguments}")
    );
    drop(player);
    desktop.xdotool("keyup Up Left Down Right z mouseup 1");
}
