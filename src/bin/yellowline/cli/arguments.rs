//! Parses and checks the arguments that several commands share.

use crate::platform::desktop;
use anyhow::{Context, Result, ensure};
use std::path::{self, Path};
use yellowline::level::{Moves, Source};
use yellowline::rules::Timing;

/// Parses `argument` as moves. If it is not moves, it is the path of a file that holds them, or `-`
/// for standard input.
pub fn parse_moves(argument: &str) -> Result<Moves> {
    let (inline_moves, path) = (argument.parse(), Path::new(argument));
    if inline_moves.is_ok() || (argument != "-" && !path.exists()) {
        return inline_moves.context(
            if path.extension().is_some_and(|extension| extension == "txt")
                || argument.contains('/')
            {
                "no such file, and not moves"
            } else {
                "in the moves"
            },
        );
    }
    Source::open(path)?.text().parse().with_context(|| format!("in the moves of {path:?}"))
}

/// Refuses `-` for both the level and the moves, since standard input can be read only once.
pub fn ensure_one_input(level: &Path, moves: Option<&str>) -> Result<()> {
    let both = level == Path::new("-") && moves == Some("-");
    ensure!(!both, "standard input can hold the level or the moves; put the other in a file");
    Ok(())
}

/// How moves are read, given the `--realtime` flag.
pub fn timing(is_realtime: bool) -> Timing {
    if is_realtime { Timing::RealTime } else { Timing::Turns }
}

/// Checks that `file` can be written, so that a command fails before its work and not after it.
pub fn check_writable(file: &Path) -> Result<()> {
    ensure!(!file.is_dir(), "{file:?}: this is a folder; name a file");
    let has_folder = path::absolute(file)?.parent().is_some_and(Path::is_dir);
    ensure!(has_folder, "{file:?}: its folder does not exist; create it, or name another file");
    desktop::check_permission(file)
        .with_context(|| format!("{file:?}: cannot be written; name another file"))
}

/// Parses the command that starts a bot.
pub fn parse_command(text: &str) -> Result<String, &'static str> {
    let command = Some(text.into()).filter(|_| !text.trim().is_empty());
    command.ok_or("a bot's command is empty; write one, such as \"python3 bot.py\"")
}

/// Parses the value of `--timeout`.
pub fn parse_seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.ok_or("write a number of seconds from 0.001 to 86400, such as 0.5")
}
