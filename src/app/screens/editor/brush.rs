//! Painting, by mouse and by keyboard.

use super::draft::Draft;
use crate::app::board::draw_cell;
use crate::app::input::{Action, Button, Keymap};
use crate::app::paint::{Align, Canvas, Font, Rect};
use crate::app::screen::{Offer, Pointing};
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
    tool: Cell,
    stroke: Option<Stroke>,
}

fn name(cell: Cell) -> String {
    match cell {
        Cell::Empty(tile) => format!("{tile:?}"),
        Cell::Prey => "Prey".into(),
        Cell::Predator(kind) => format!("{kind:?}"),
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
        Cell::all().enumerate().map(offer)
    }

    /// What putting the pen down, or up, would do.
    pub fn pen_label(&self, draft: &Draft) -> &'static str {
        match (self.stroke, self.stroke_here(draft)) {
            (Some(Stroke::Painting(_)), _) => "Pen up",
            (Some(Stroke::Moving(_)), _) => "Drop",
            (None, Stroke::Painting(_)) => "Pen down",
            (None, Stroke::Moving(_)) => "Pick up",
        }
    }

    pub fn act(&mut self, action: Action, draft: &mut Draft) {
        match action {
            Action::Move(direction) => self.step(direction, draft),
            Action::Confirm if self.stroke.is_none() => self.press(self.stroke_here(draft), draft),
            Action::Paint | Action::Erase => {
                self.lift(draft);
                draft.put(self.cursor, if action == Action::Paint { self.tool } else { ERASER });
                draft.end_stroke();
            }
            Action::Number(index) => {
                self.lift(draft);
                self.tool = Cell::all().nth(index).unwrap_or(self.tool);
            }
            _ => self.lift(draft),
        }
    }

    pub fn point(&mut self, pointing: Pointing, draft: &mut Draft) {
        let grid = draft.level().setup.grid();
        match pointing {
            Pointing::Press(tile, button) => {
                self.lift(draft);
                self.cursor = tile;
                let erase = (button == Button::Right).then_some(Stroke::Painting(ERASER));
                self.press(erase.unwrap_or(self.stroke_here(draft)), draft);
            }
            Pointing::Drag { from, to } => self.drag(from, to, draft),
            Pointing::Release => self.lift(draft),
            Pointing::Hover(Some(tile)) if self.stroke.is_none() && grid.contains(tile) => {
                self.cursor = tile
            }
            Pointing::Hover(_) => {}
        }
    }

    pub fn lift(&mut self, draft: &mut Draft) {
        self.stroke = None;
        draft.end_stroke();
    }

    /// A press on a piece picks it up, unless the tool is there to replace or erase it.
    fn stroke_here(&self, draft: &Draft) -> Stroke {
        let here = draft.level().setup.cell(self.cursor);
        let replaces =
            self.tool == ERASER || (matches!(self.tool, Cell::Predator(_)) && self.tool != here);
        match here {
            Cell::Prey => Stroke::Moving(self.cursor),
            Cell::Predator(_) if !replaces => Stroke::Moving(self.cursor),
            _ => Stroke::Painting(self.tool),
        }
    }

    fn press(&mut self, stroke: Stroke, draft: &mut Draft) {
        self.stroke = Some(stroke);
        if let Stroke::Painting(cell) = stroke {
            draft.put(self.cursor, cell);
        }
    }

    fn step(&mut self, direction: Direction, draft: &mut Draft) {
        let to = draft.level().setup.grid().clamp(self.cursor + direction.offset());
        self.drag(self.cursor, to, draft);
    }

    fn drag(&mut self, from: Pos, to: Pos, draft: &mut Draft) {
        self.cursor = draft.level().setup.grid().clamp(to);
        match self.stroke {
            None => {}
            Some(Stroke::Painting(cell @ Cell::Empty(_))) => {
                Line::new(from, to).for_each(|pos| draft.put(pos, cell))
            }
            // A piece is carried, and leaves what it passes over as it was.
            Some(Stroke::Painting(piece)) => {
                draft.cancel_stroke();
                draft.put(self.cursor, piece);
            }
            Some(Stroke::Moving(home)) => {
                draft.cancel_stroke();
                let setup = &draft.level().setup;
                let piece = setup.cell(home);
                if self.cursor != setup.prey() {
                    draft.put(home, ERASER);
                    draft.put(self.cursor, piece);
                }
            }
        }
    }

    pub fn draw_palette(&self, canvas: &mut Canvas, mut area: Rect) {
        let theme = canvas.theme;
        let height = (area.height() / Cell::all().count() as f32).min(36.0);
        for (index, cell) in Cell::all().enumerate() {
            let rect = area.cut_top(height).inset(0.0, 1.0);
            canvas.button(rect, Action::Number(index), cell == self.tool);
            let mut line = rect.inset(6.0, 0.0);
            draw_cell(canvas, cell, &[line.cut_left(22.0).centre()], 22.0);
            let key = Keymap::DIGITS.get(index..=index).unwrap_or_default();
            canvas.text(line.cut_right(10.0), Align::Right, key, Font::SMALL, theme.faint_text);
            line.cut_left(8.0);
            let font = if cell == self.tool { Font::BODY.bold() } else { Font::BODY };
            canvas.text(line, Align::Left, &name(cell), font, theme.text);
        }
    }
}
