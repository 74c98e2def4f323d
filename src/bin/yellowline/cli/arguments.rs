//! Reading and checking the arguments that several commands share.

use crate::desktop;
use anyhow::{Context, Result, ensure};
use std::path::{self, Path};
use yellowline::level::{Moves, Source};
use yellowline::rules::Timing;

/// An argument that is not moves text may be where to read some.
pub fn parse_moves(argument: &str) -> Result<Moves> {
    let (in_place, path) = (argument.parse(), Path::new(argument));
    if in_place.is_ok() || (argument != "-" && !path.exists()) {
        return in_place.context(
            if path.extension().is_some_and(|it| it == "txt") || argument.contains('/') {
                "no such file, and not moves"
            } else {
                "in the moves"
            },
        );
    }
    Source::open(path)?.text().parse().with_context(|| format!("in the moves of {path:?}"))
}

pub fn ensure_one_input(level: &Path, moves: Option<&str>) -> Result<()> {
    let both = level == Path::new("-") && moves == Some("-");
    ensure!(!both, "standard input can hold the level or the moves; put the other in a file");
    Ok(())
}

/// What `--realtime` makes of moves text.
pub fn timing(is_realtime: bool) -> Timing {
    if is_realtime { Timing::RealTime } else { Timing::Turns }
}

pub fn check_writable(file: &Path) -> Result<()> {
    ensure!(!file.is_dir(), "{file:?}: this is a folder; name a file");
    let has_folder = path::absolute(file)?.parent().is_some_and(Path::is_dir);
    ensure!(has_folder, "{file:?}: its folder does not exist; create it, or name another file");
    desktop::try_writing(file)
        .with_context(|| format!("{file:?}: cannot be written; name another file"))
}

pub fn command(text: &str) -> Result<String, &'static str> {
    let command = Some(text.into()).filter(|_| !text.trim().is_empty());
    command.ok_or("a bot's command is empty; write one, such as \"python3 bot.py\"")
}

pub fn seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse().ok().filter(|it| (0.001..=86_400.0).contains(it));
    seconds.ok_or("write a number of seconds from 0.001 to 86400, such as 0.5")
}
