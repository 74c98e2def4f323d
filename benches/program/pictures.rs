//! Time, memory and size of what `render` draws.

use crate::commands::time;
use crate::desktop::Desktop;
use crate::level_file;
use std::path::Path;
use yellowline::rules::Kind;

/// Renders boards of several sizes. The prey is walled in, so that no game ends before its moves
/// do.
pub fn measure(desktop: &Desktop) {
    let draw = |level: &str, turns: usize, picture: &str| {
        let moves = format!("{turns}-turns");
        std::fs::write(desktop.path(&moves), "RL".repeat(turns / 2)).unwrap();
        time(desktop, &format!("render {level} {moves} -o {picture}"), 3);
        let bytes = std::fs::metadata(desktop.path(picture)).unwrap().len();
        println!("{:>58} {:>9} kB", "file", bytes / 1000);
    };
    for (side, count, kind) in [
        (12, 4, Kind::Line),
        (48, 20, Kind::Line),
        (2048, 10_000, Kind::Line),
        (2048, 10_000, Kind::Tracker),
    ] {
        let level = level_file(desktop, side, count, kind);
        wall_in_the_prey(&desktop.path(&level));
        for picture in ["a.svg", "a.png", "a.gif"] {
            draw(&level, 20, picture);
        }
        draw(&level, 200, "a.gif");
    }
}

/// Rewrites a level's file, with the prey in a walled space of two tiles in the corner.
fn wall_in_the_prey(level: &Path) {
    let text = std::fs::read_to_string(level).unwrap().replace('@', ".");
    let mut rows: Vec<String> = text.lines().map(String::from).collect();
    rows[0].replace_range(..3, "@.#");
    rows[1].replace_range(..3, "###");
    std::fs::write(level, rows.join("\n")).unwrap();
}
