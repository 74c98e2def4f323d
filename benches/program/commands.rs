//! Time and memory of the commands that print.

use crate::desktop::Desktop;
use crate::{GAME, boards, level_file, median, millis};
use std::process::Stdio;
use std::time::{Duration, Instant};
use yellowline::rules::Kind;

pub fn measure(desktop: &Desktop) {
    println!("{:<58} {:>9} {:>6}", "command", "ms", "MiB");
    for arguments in [
        "line 0 0 10 3",
        "line 0 0 1000000 333333 --json",
        "generate --seed 1 --difficulty fiendish",
    ] {
        time(desktop, arguments, 5);
    }
    let moves = "UDLR".repeat(5);
    // Each of the three larger boards has ten times the tiles or the predators of another.
    for kind in Kind::ALL {
        for (side, count) in [(12, 2), (324, 1000), (1024, 100), (1024, 10_000)] {
            time(desktop, &format!("replay {} {moves}", level_file(desktop, side, count, kind)), 5);
        }
    }
    for kind in Kind::ALL {
        for (side, count) in [(12, 2), (1024, 1), (1024, 10_000)] {
            time(desktop, &format!("solve {}", level_file(desktop, side, count, kind)), 1);
        }
    }
}

/// Runs the program `runs` times with `arguments`, and prints its median time and peak memory.
pub fn time(desktop: &Desktop, arguments: &str, runs: usize) {
    let mut memory: f64 = 0.0;
    let mut run = || {
        let start = Instant::now();
        let mut child = desktop.command(GAME, arguments).stdout(Stdio::null()).spawn().unwrap();
        while child.try_wait().unwrap().is_none() {
            memory = memory.max(boards::peak_memory(child.id()).unwrap_or(0.0));
            std::thread::sleep(Duration::from_micros(200));
        }
        assert_ne!(child.wait().unwrap().code(), Some(2), "{arguments}");
        start.elapsed()
    };
    let time = median((0..runs).map(|_| run()).collect());
    println!("{arguments:<58} {:>9.1} {memory:>6.0}", millis(time));
}
