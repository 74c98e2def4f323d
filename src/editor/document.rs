//! A level with unlimited undo and redo.

use crate::level::Level;
use crate::rules::{Cell, Grid, Pos, Setup};

/// One tile's part of an undo entry.
#[derive(Clone, Copy)]
struct CellChange {
    pos: Pos,
    cell: Cell,
}

/// One entry of the undo or redo stack. A brush stroke keeps only the cells that it changed, so its
/// cost does not depend on the size of the board.
enum UndoEntry {
    /// The cells to put back, from the last to the first.
    Cells(Vec<CellChange>),
    /// The level to put back.
    Whole(Level),
}

/// A level being edited.
pub struct Document {
    level: Level,
    /// The old contents of the cells that the present brush stroke has changed.
    stroke: Vec<CellChange>,
    undo_stack: Vec<UndoEntry>,
    redo_stack: Vec<UndoEntry>,
}

impl Document {
    /// `level`, with nothing to undo.
    pub fn new(level: Level) -> Self {
        Self { level, stroke: Vec::new(), undo_stack: Vec::new(), redo_stack: Vec::new() }
    }

    /// The level as it is now.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Whether there is an undone edit to redo.
    pub fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty()
    }

    /// Paints one cell, as part of the present brush stroke.
    pub fn put(&mut self, pos: Pos, cell: Cell) {
        let setup = &mut self.level.setup;
        let (old, prey) = (setup.cell(pos), setup.prey());
        if setup.put(pos, cell) {
            self.stroke.push(CellChange { pos, cell: old });
            self.stroke.extend((cell == Cell::Prey).then_some(CellChange { pos: prey, cell }));
        }
    }

    /// Undoes the present stroke, without making it something to redo.
    pub fn cancel_stroke(&mut self) {
        let stroke = UndoEntry::Cells(std::mem::take(&mut self.stroke));
        self.apply(stroke);
    }

    /// Ends the present stroke, which becomes one step of undo.
    pub fn end_stroke(&mut self) {
        if !self.stroke.is_empty() {
            self.undo_stack.push(UndoEntry::Cells(std::mem::take(&mut self.stroke)));
            self.redo_stack.clear();
        }
    }

    /// Changes the whole level, as one step of undo.
    pub fn change(&mut self, change: impl FnOnce(&mut Level)) {
        self.end_stroke();
        let old = self.level.clone();
        change(&mut self.level);
        if self.level != old {
            self.undo_stack.push(UndoEntry::Whole(old));
            self.redo_stack.clear();
        }
    }

    /// Undoes the last stroke or change.
    pub fn undo(&mut self) {
        self.end_stroke();
        let redo = self.undo_stack.pop().map(|undo| self.apply(undo));
        self.redo_stack.extend(redo);
    }

    /// Redoes the stroke or change that was last undone.
    pub fn redo(&mut self) {
        self.end_stroke();
        let undo = self.redo_stack.pop().map(|redo| self.apply(redo));
        self.undo_stack.extend(undo);
    }

    /// Applies `entry`, and returns the entry that would undo that.
    fn apply(&mut self, entry: UndoEntry) -> UndoEntry {
        match entry {
            UndoEntry::Whole(level) => UndoEntry::Whole(std::mem::replace(&mut self.level, level)),
            UndoEntry::Cells(changes) => {
                changes.into_iter().rev().for_each(|CellChange { pos, cell }| self.put(pos, cell));
                UndoEntry::Cells(std::mem::take(&mut self.stroke))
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
