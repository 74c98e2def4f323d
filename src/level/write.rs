//! Writing level text.

use super::{Level, Part, Tick, picture};
use crate::rules::Game;
use std::fmt;

/// When `name:` is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NameLine {
    IfNamed,
    /// Even with no value, since in a pack it is what starts a level.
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
        let rows = picture(Game::new(&self.setup).board());
        let keys = [
            (Part::Name, format!("name: {}", self.name), needs_no_name),
            (Part::Tip, format!("tip: {}", self.tip), self.tip.is_empty()),
            (Part::Tick, format!("tick: {}", self.tick), self.tick == Tick::default()),
        ];
        // A key at its default is left out, unless a comment speaks of it.
        let has_comment = |part| self.comments.iter().any(|comment| comment.above == part);
        let keys = keys.iter().filter(|(part, _, is_default)| !is_default || has_comment(*part));
        let keys = keys.map(|(part, line, _)| (*part, line.trim_end()));
        let mut comments = self.comments.iter().peekable();
        for (part, line) in keys.chain((0..).map(Part::Row).zip(rows.lines())) {
            while let Some(comment) = comments.next_if(|comment| comment.above <= part) {
                f.write_str(&comment.text)?;
            }
            writeln!(f, "{line}")?;
        }
        comments.try_for_each(|comment| f.write_str(&comment.text))
    }
}
