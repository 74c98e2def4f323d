//! The editor's brush: a cursor and a tool, which paint by mouse, by finger and by keyboard.

use super::action::{Action, BrushAction};
use crate::input::{Button, shortcut};
use crate::screens::common::capitalised;
use crate::ui::widgets::wrapping_step;
use crate::ui::{BoardPointer, Command};
use yellowline::editor::Document;
use yellowline::rules::{Cell, Direction, Line, Pos, Tile};

const ERASER: Cell = Cell::Empty(Tile::Floor);

/// What the brush does between a press and its release.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stroke {
    Painting(Cell),
    /// Carrying the piece that stood on this tile.
    Moving(Pos),
}

/// The cursor, the chosen tool, and the stroke that is under way.
pub struct Brush {
    pub cursor: Pos,
    pub tool: Cell,
    stroke: Option<Stroke>,
}

/// The tools, in the order of the number keys: plain ground, creatures, and then crates, plates and
/// gates.
pub fn tools() -> impl Iterator<Item = Cell> {
    let is_mechanism =
        |cell: &Cell| matches!(*cell, Cell::Empty(it) if it as usize >= Tile::Crate as usize);
    Cell::all().filter(move |it| !is_mechanism(it)).chain(Cell::all().filter(is_mechanism))
}

/// A command for each tool that has a number key.
pub fn tool_commands() -> impl Iterator<Item = Command> {
    let command = |(index, cell)| {
        let action = Action::Brush(BrushAction::SelectTool(index));
        Command::menu(action, shortcut::number(index), format!("Tool: {}", name(cell)))
    };
    tools().enumerate().take(shortcut::NUMBER_KEYS.len()).map(command)
}

/// The name of the tool that paints `cell`.
pub fn name(cell: Cell) -> String {
    match cell {
        Cell::Empty(tile) => capitalised(tile),
        Cell::Prey => "Prey".into(),
        Cell::Predator(kind) => capitalised(kind),
    }
}

impl Brush {
    pub fn new(cursor: Pos) -> Self {
        Self { cursor, tool: Cell::Empty(Tile::Wall), stroke: None }
    }

    pub fn is_down(&self) -> bool {
        self.stroke.is_some()
    }

    /// The label for toggling the pen, which says what that would do at the cursor.
    pub fn pen_label(&self, document: &Document) -> &'static str {
        match (self.stroke, self.stroke_here(document)) {
            (Some(Stroke::Painting(_)), _) => "Pen up",
            (Some(Stroke::Moving(_)), _) => "Drop",
            (None, Stroke::Painting(_)) => "Pen down",
            (None, Stroke::Moving(_)) => "Pick up",
        }
    }

    pub fn act(&mut self, action: BrushAction, document: &mut Document) {
        let was_down = self.is_down();
        self.lift(document);
        match action {
            BrushAction::TogglePen if was_down => {}
            BrushAction::TogglePen => self.press(self.stroke_here(document), document),
            BrushAction::Paint => self.paint_one_tile(self.tool, document),
            BrushAction::Erase => self.paint_one_tile(ERASER, document),
            BrushAction::SelectTool(index) => self.tool = tools().nth(index).unwrap_or(self.tool),
            BrushAction::StepTool(step) => {
                let index = tools().take_while(|&tool| tool != self.tool).count();
                let next = wrapping_step(index, step, tools().count());
                self.act(BrushAction::SelectTool(next), document);
            }
        }
    }

    fn paint_one_tile(&self, cell: Cell, document: &mut Document) {
        document.put(self.cursor, cell);
        document.end_stroke();
    }

    pub fn handle_pointer(&mut self, pointer: BoardPointer, document: &mut Document) {
        let grid = document.level().setup.grid();
        match pointer {
            BoardPointer::Press(tile, button) => {
                self.lift(document);
                self.cursor = tile;
                let erase = (button == Button::Right).then_some(Stroke::Painting(ERASER));
                self.press(erase.unwrap_or(self.stroke_here(document)), document);
            }
            BoardPointer::Drag { from, to } => self.drag(from, to, document),
            BoardPointer::Release => self.lift(document),
            BoardPointer::Hover(Some(tile)) if self.stroke.is_none() && grid.contains(tile) => {
                self.cursor = tile
            }
            BoardPointer::Hover(_) => {}
        }
    }

    /// Ends the stroke, which makes it one step to undo.
    pub fn lift(&mut self, document: &mut Document) {
        self.stroke = None;
        document.end_stroke();
    }

    /// The stroke that a press at the cursor would start. A press on a piece picks it up, unless
    /// the tool is there to replace or erase it.
    fn stroke_here(&self, document: &Document) -> Stroke {
        let here = document.level().setup.cell(self.cursor);
        let replaces =
            self.tool == ERASER || (matches!(self.tool, Cell::Predator(_)) && self.tool != here);
        match here {
            Cell::Prey => Stroke::Moving(self.cursor),
            Cell::Predator(_) if !replaces => Stroke::Moving(self.cursor),
            _ => Stroke::Painting(self.tool),
        }
    }

    fn press(&mut self, stroke: Stroke, document: &mut Document) {
        self.stroke = Some(stroke);
        if let Stroke::Painting(cell) = stroke {
            document.put(self.cursor, cell);
        }
    }

    pub fn step(&mut self, direction: Direction, document: &mut Document) {
        let to = document.level().setup.grid().clamp(self.cursor + direction.offset());
        self.drag(self.cursor, to, document);
    }

    fn drag(&mut self, from: Pos, to: Pos, document: &mut Document) {
        self.cursor = document.level().setup.grid().clamp(to);
        match self.stroke {
            None => {}
            Some(Stroke::Painting(cell @ Cell::Empty(_))) => {
                Line::new(from, to).for_each(|pos| document.put(pos, cell))
            }
            // A piece is carried, and leaves what it passes over as it was.
            Some(Stroke::Painting(piece)) => {
                document.cancel_stroke();
                document.put(self.cursor, piece);
            }
            Some(Stroke::Moving(home)) => {
                document.cancel_stroke();
                let setup = &document.level().setup;
                let piece = setup.cell(home);
                if self.cursor != setup.prey() {
                    document.put(home, ERASER);
                    document.put(self.cursor, piece);
                }
            }
        }
    }
}
