//! Writing level text.

use super::glyph::glyph;
use super::{Level, Part, Tick};
use crate::rules::{Board, Cell, Emblem, Game, Grid, Pos, Tile};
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
    let (terrain, predators) = (board.terrain(), board.predators().iter());
    let gates = Emblem::ALL.into_iter().flat_map(|emblem| terrain.grid().find(emblem.gate()));
    let changed = terrain.cleared().iter().chain(terrain.pushed()).copied().chain(gates);
    let tiles = changed.map(|at| (at, Cell::Empty(terrain.get(at))));
    let creatures = [(board.prey(), Cell::Prey)]
        .into_iter()
        .chain(predators.map(|it| (it.at(), Cell::Predator(it.kind()))));
    rows(terrain.grid(), tiles.chain(creatures))
}

/// As [`picture`], with the prey, the predators and the crates lifted off, and every gate shown.
pub fn ground_picture(board: &Board) -> String {
    let (terrain, grid) = (board.terrain(), board.terrain().grid());
    let bare = terrain.cleared().iter().copied().chain(grid.find(Tile::Crate));
    rows(grid, bare.map(|at| (at, Cell::Empty(Tile::Floor))))
}

/// The rows of `grid`, with `changes` written over them.
fn rows(grid: &Grid, changes: impl Iterator<Item = (Pos, Cell)>) -> String {
    let (stride, glyphs) =
        (grid.width() as usize + 1, Tile::ALL.map(|it| glyph(Cell::Empty(it)) as u8));
    let mut text = Vec::with_capacity(stride * grid.height() as usize);
    for y in 0..grid.height() {
        text.extend(grid.row(y).iter().map(|&tile| glyphs[tile as usize]));
        text.push(b'\n');
    }
    changes.for_each(|(at, cell)| text[at.y as usize * stride + at.x as usize] = glyph(cell) as u8);
    String::from_utf8(text).expect("glyphs are ASCII")
}
