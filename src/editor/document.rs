//! A level with unlimited undo.

use crate::level::Level;
use crate::rules::{Cell, Grid, Pos, Setup};

#[derive(Clone, Copy)]
struct Put {
    pos: Pos,
    cell: Cell,
}

/// What takes an edit back. A stroke keeps only its cells, so it costs the same on any board.
enum Reversal {
    /// To be put from the last to the first.
    Cells(Vec<Put>),
    Whole(Level),
}

/// A level being edited.
pub struct Document {
    level: Level,
    /// What takes back the stroke that is under way.
    stroke: Vec<Put>,
    undos: Vec<Reversal>,
    redos: Vec<Reversal>,
}

impl Document {
    /// `level`, with nothing to undo.
    pub fn new(level: Level) -> Self {
        Self { level, stroke: Vec::new(), undos: Vec::new(), redos: Vec::new() }
    }

    /// The level as it is now.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Whether an edit was taken back.
    pub fn can_redo(&self) -> bool {
        !self.redos.is_empty()
    }

    /// Paints one cell, as part of the stroke that is under way.
    pub fn put(&mut self, pos: Pos, cell: Cell) {
        let setup = &mut self.level.setup;
        let (old, prey) = (setup.cell(pos), setup.prey());
        if setup.put(pos, cell) {
            self.stroke.push(Put { pos, cell: old });
            self.stroke.extend((cell == Cell::Prey).then_some(Put { pos: prey, cell }));
        }
    }

    /// Takes back the stroke that is under way, and leaves no trace of it.
    pub fn cancel_stroke(&mut self) {
        let stroke = Reversal::Cells(std::mem::take(&mut self.stroke));
        self.reverse(stroke);
    }

    /// Makes the stroke one step of undo.
    pub fn end_stroke(&mut self) {
        if !self.stroke.is_empty() {
            self.undos.push(Reversal::Cells(std::mem::take(&mut self.stroke)));
            self.redos.clear();
        }
    }

    /// Changes the whole level, as one step of undo.
    pub fn change(&mut self, change: impl FnOnce(&mut Level)) {
        self.end_stroke();
        let old = self.level.clone();
        change(&mut self.level);
        if self.level != old {
            self.undos.push(Reversal::Whole(old));
            self.redos.clear();
        }
    }

    /// Takes back the last stroke or change.
    pub fn undo(&mut self) {
        self.end_stroke();
        let redo = self.undos.pop().map(|undo| self.reverse(undo));
        self.redos.extend(redo);
    }

    /// Makes it again.
    pub fn redo(&mut self) {
        self.end_stroke();
        let undo = self.redos.pop().map(|redo| self.reverse(redo));
        self.undos.extend(undo);
    }

    /// Applies `reversal`, and gives what would reverse that.
    fn reverse(&mut self, reversal: Reversal) -> Reversal {
        match reversal {
            Reversal::Whole(level) => Reversal::Whole(std::mem::replace(&mut self.level, level)),
            Reversal::Cells(puts) => {
                puts.into_iter().rev().for_each(|Put { pos, cell }| self.put(pos, cell));
                Reversal::Cells(std::mem::take(&mut self.stroke))
            }
        }
    }
}

/// `setup` on a board of another size. It keeps its top left corner, and the prey stays on it.
pub fn resized(setup: &Setup, width: i32, height: i32) -> Setup {
    let (old, mut grid) = (setup.grid(), Grid::new(width, height));
    grid.places().filter(|&pos| old.contains(pos)).for_each(|pos| grid.set(pos, old.get(pos)));
    let mut new = Setup::new(grid, setup.prey());
    setup.spawns().iter().for_each(|spawn| _ = new.put(spawn.at, Cell::Predator(spawn.kind)));
    new
}
