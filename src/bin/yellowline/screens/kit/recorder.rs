//! `--record`.

use crate::context::Context;
use std::path::Path;
use yellowline::level::Moves;

/// Writes a finished round's moves to `file`, if one was named.
pub fn record_moves(file: Option<&Path>, moves: &Moves, cx: &mut Context) {
    let Some(file) = file else { return };
    if let Err(error) = cx.platform.files().write(file, format!("{moves}\n").as_bytes()) {
        cx.warn(format!("The moves could not be recorded: {}.", error.kind()));
    }
}
