//! The `--record` option, which writes the moves of a finished game to a file.

use crate::platform::Files;
use crate::ui::Context;
use std::path::Path;
use yellowline::level::{Moves, Source};

/// Whether writing to `file` would replace nothing but moves text.
pub fn can_take_moves(files: &dyn Files, file: &Path) -> bool {
    let text = || Source::read("", files.open(file).ok()?).ok();
    !files.is_file(file) || text().is_some_and(|source| source.text().parse::<Moves>().is_ok())
}

/// Writes a finished round's moves to `file`, if one was named.
pub fn record_moves(file: Option<&Path>, moves: &Moves, cx: &mut Context) {
    let Some(file) = file else { return };
    if !can_take_moves(&*cx.platform.files(), file) {
        return cx.warn("The moves were not recorded: their file now holds something else.");
    }
    if let Err(error) = cx.platform.files().write(file, format!("{moves}\n").as_bytes()) {
        cx.warn(format!("The moves could not be recorded: {}.", error.kind()));
    }
}
