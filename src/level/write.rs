//! Writing level text.

use super::glyph::glyph;
use super::{Level, Part, Tick};
use crate::rules::{Board, Cell, Game, Pos};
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

/// The board as rows of level text. A predator on the prey hides it.
pub fn picture(board: &Board) -> String {
    let grid = board.terrain().grid();
    let stride = grid.width() as usize + 1;
    let mut text = vec![b'\n'; stride * grid.height() as usize];
    let mut put = |at: Pos, cell| text[at.y as usize * stride + at.x as usize] = glyph(cell) as u8;
    grid.places().for_each(|at| put(at, Cell::Empty(board.terrain().get(at))));
    put(board.prey(), Cell::Prey);
    board.predators().iter().for_each(|each| put(each.at(), Cell::Predator(each.kind())));
    String::from_utf8(text).expect("glyphs are ASCII")
}
