//! A list of rows to choose from, by keys or by mouse.

use crate::input::Action;
use crate::paint::{Align, Canvas, Font, Rect};
use glam::vec2;
use yellowline::rules::Direction;

pub struct Row {
    pub label: String,
    /// Shown at the right: a key, a value or a file.
    pub detail: String,
}

impl Row {
    pub fn new(label: impl Into<String>, detail: impl ToString) -> Self {
        Self { label: label.into(), detail: detail.to_string() }
    }
}

/// Rows run down each column in turn, and what does not fit goes on further pages.
#[derive(Default)]
pub struct List {
    pub rows: Vec<Row>,
    pub selected: usize,
    pub area: Rect,
    columns: usize,
    per_column: usize,
}

impl List {
    pub const ROW_HEIGHT: f32 = 27.0;

    pub fn new(rows: Vec<Row>) -> Self {
        Self { rows, ..Self::default() }
    }

    pub fn lay_out(&mut self, area: Rect, columns: usize) {
        let fitting = (area.height() / Self::ROW_HEIGHT + 0.01) as usize;
        let needed = self.rows.len().div_ceil(columns);
        // With several pages, the last line names the page.
        self.per_column = if needed <= fitting { needed } else { fitting.saturating_sub(1) }.max(1);
        (self.area, self.columns) = (area, columns);
    }

    fn rows_per_page(&self) -> usize {
        (self.per_column * self.columns).max(1)
    }

    /// Follows `action`, and gives the row that it chose, if any.
    pub fn act(&mut self, action: Action) -> Option<usize> {
        let count = Some(self.rows.len()).filter(|&count| count > 0)?;
        let page = self.rows_per_page();
        self.selected = match action {
            Action::Move(Direction::Up) => (self.selected + count - 1) % count,
            Action::Move(Direction::Down) => (self.selected + 1) % count,
            Action::Move(Direction::Left) => self.selected.saturating_sub(self.per_column),
            Action::Move(Direction::Right) => self.selected + self.per_column,
            Action::NextPage => (self.selected / page + 1) % count.div_ceil(page) * page,
            Action::Pick(row) => row,
            _ => self.selected,
        }
        .min(count - 1);
        matches!(action, Action::Confirm | Action::Pick(_)).then_some(self.selected)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let page = self.rows_per_page();
        let size = vec2(self.area.width() / self.columns as f32, Self::ROW_HEIGHT);
        for (index, row) in
            self.rows.iter().enumerate().skip(self.selected / page * page).take(page)
        {
            let place =
                vec2((index % page / self.per_column) as f32, (index % self.per_column) as f32);
            let rect = Rect::new(self.area.min + place * size, size).inset(2.0, 1.0);
            canvas.button(rect, Action::Pick(index), index == self.selected);
            if index == self.selected {
                canvas.rounded(rect.inset(0.0, 5.0).cut_left(3.0), 1.5, theme.accent);
            }
            let mut line = rect.inset(10.0, 0.0);
            let room = (line.width() - Font::BODY.width(&row.label) - 10.0).max(line.width() * 0.4);
            let detail = line.cut_right(Font::BODY.width(&row.detail).min(room));
            canvas.text(detail, Align::Right, &row.detail, Font::BODY, theme.faint_text);
            canvas.text(line, Align::Left, &row.label, Font::BODY, theme.text);
        }
        if self.rows.len() > page {
            let rect = { self.area }.cut_bottom(Self::ROW_HEIGHT).strip(150.0, Align::Centre);
            let text = format!(
                "Page {} of {} →",
                self.selected / page + 1,
                self.rows.len().div_ceil(page)
            );
            canvas.button(rect, Action::NextPage, false);
            canvas.text(rect, Align::Centre, &text, Font::SMALL, theme.accent);
        }
    }
}
