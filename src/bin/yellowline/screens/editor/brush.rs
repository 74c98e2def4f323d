//! Painting, by mouse, by finger and by keyboard.

use crate::input::{Action, Button, Keymap};
use crate::screens::kit::{Offer, Pointing, capitalised};
use yellowline::editor::Document;
use yellowline::rules::{Cell, Direction, Line, Pos, Tile};

const ERASER: Cell = Cell::Empty(Tile::Floor);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stroke {
    Painting(Cell),
    /// Carrying the piece that stood on this tile.
    Moving(Pos),
}

pub struct Brush {
    pub cursor: Pos,
    pub tool: Cell,
    stroke: Option<Stroke>,
}

/// In the order of the number keys: the plain ground, the creatures, and the moving parts.
pub fn tools() -> impl Iterator<Item = Cell> {
    let is_part =
        |cell: &Cell| matches!(*cell, Cell::Empty(it) if it as usize >= Tile::Crate as usize);
    Cell::all().filter(move |it| !is_part(it)).chain(Cell::all().filter(is_part))
}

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

    pub fn tool_offers() -> impl Iterator<Item = Offer> {
        let offer =
            |(index, cell)| Offer::more(Action::Number(index), format!("Tool: {}", name(cell)));
        tools().enumerate().take(Keymap::NUMBER_KEYS.len()).map(offer)
    }

    /// What putting the pen down, or up, would do.
    pub fn pen_label(&self, document: &Document) -> &'static str {
        match (self.stroke, self.stroke_here(document)) {
            (Some(Stroke::Painting(_)), _) => "Pen up",
            (Some(Stroke::Moving(_)), _) => "Drop",
            (None, Stroke::Painting(_)) => "Pen down",
            (None, Stroke::Moving(_)) => "Pick up",
        }
    }

    pub fn act(&mut self, action: Action, document: &mut Document) {
        match action {
            Action::Move(direction) => self.step(direction, document),
            Action::Confirm if self.stroke.is_none() => {
                self.press(self.stroke_here(document), document)
            }
            Action::Paint | Action::Erase => {
                self.lift(document);
                document.put(self.cursor, if action == Action::Paint { self.tool } else { ERASER });
                document.end_stroke();
            }
            Action::Number(index) => {
                self.lift(document);
                self.tool = tools().nth(index).unwrap_or(self.tool);
            }
            Action::Next | Action::Previous => {
                let (count, place) =
                    (tools().count(), tools().take_while(|&it| it != self.tool).count());
                let steps = if action == Action::Next { 1 } else { count - 1 };
                self.act(Action::Number((place + steps) % count), document);
            }
            _ => self.lift(document),
        }
    }

    pub fn point(&mut self, pointing: Pointing, document: &mut Document) {
        let grid = document.level().setup.grid();
        match pointing {
            Pointing::Press(tile, button) => {
                self.lift(document);
                self.cursor = tile;
                let erase = (button == Button::Right).then_some(Stroke::Painting(ERASER));
                self.press(erase.unwrap_or(self.stroke_here(document)), document);
            }
            Pointing::Drag { from, to } => self.drag(from, to, document),
            Pointing::Release => self.lift(document),
            Pointing::Hover(Some(tile)) if self.stroke.is_none() && grid.contains(tile) => {
                self.cursor = tile
            }
            Pointing::Hover(_) => {}
        }
    }

    pub fn lift(&mut self, document: &mut Document) {
        self.stroke = None;
        document.end_stroke();
    }

    /// A press on a piece picks it up, unless the tool is there to replace or erase it.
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

    fn step(&mut self, direction: Direction, document: &mut Document) {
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
