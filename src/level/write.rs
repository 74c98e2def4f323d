//! Writes a level as level text, with its comments where they were.

use super::{Level, LineKind, TickInterval, board_text};
use crate::rules::Game;
use std::fmt;

/// When `name:` is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NameLine {
    IfNamed,
    /// Even for a level with no name, because in a pack that line is what starts a level.
    Always,
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, NameLine::IfNamed)
    }
}

impl Level {
    pub(super) fn write(&self, f: &mut fmt::Formatter<'_>, name_line: NameLine) -> fmt::Result {
        let needs_no_name = self.name.is_empty() && name_line == NameLine::IfNamed;
        let rows = board_text(Game::new(&self.setup).board());
        let keys = [
            (LineKind::Name, format!("name: {}", self.name), needs_no_name),
            (LineKind::Tip, format!("tip: {}", self.tip), self.tip.is_empty()),
            (LineKind::Tick, format!("tick: {}", self.tick), self.tick == TickInterval::default()),
        ];
        // A key at its default is left out, unless a comment stands above it.
        let has_comment = |kind| self.comments.iter().any(|comment| comment.above == kind);
        let keys = keys.iter().filter(|(kind, _, is_default)| !is_default || has_comment(*kind));
        let keys = keys.map(|(kind, line, _)| (*kind, line.trim_end()));
        let mut comments = self.comments.iter().peekable();
        for (kind, line) in keys.chain((0..).map(LineKind::Row).zip(rows.lines())) {
            while let Some(comment) = comments.next_if(|comment| comment.above <= kind) {
                f.write_str(&comment.text)?;
            }
            writeln!(f, "{line}")?;
        }
        comments.try_for_each(|comment| f.write_str(&comment.text))
    }
}
