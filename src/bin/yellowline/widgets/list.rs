//! A list of rows to choose from, by keys, by mouse or by touch.

use crate::input::Action;
use crate::paint::{Align, Canvas, FINGER, Font, Form, Rect};
use glam::vec2;
use yellowline::rules::Direction;

const SCROLL_BAR_WIDTH: f32 = 5.0;

pub struct Row {
    pub label: String,
    /// Shown at the right: a key, a value or a file.
    pub detail: String,
    /// A key is not named to a player who has none.
    detail_is_key: bool,
}

impl Row {
    pub fn new(label: impl Into<String>, detail: impl ToString) -> Self {
        Self { label: label.into(), detail: detail.to_string(), detail_is_key: false }
    }

    pub fn keyed(label: impl Into<String>, key: impl ToString) -> Self {
        Self { detail_is_key: true, ..Self::new(label, key) }
    }

    fn draw(&self, canvas: &mut Canvas, mut line: Rect) {
        let (theme, label) = (canvas.theme, &self.label);
        let detail = if self.detail_is_key && canvas.by_touch { "" } else { &self.detail };
        let room = line.width() - Font::BODY.width(label) - 10.0;
        if canvas.form.is_compact() && !detail.is_empty() && Font::BODY.width(detail) > room {
            let below = line.cut_bottom(line.height() / 2.0);
            canvas.text(below, Align::Left, detail, Font::SMALL, theme.faint_text);
        } else {
            let place = line.cut_right(Font::BODY.width(detail).min(room.max(line.width() * 0.4)));
            canvas.text(place, Align::Right, detail, Font::BODY, theme.faint_text);
        }
        canvas.text(line, Align::Left, label, Font::BODY, theme.text);
    }
}

/// Rows run down each column in turn, and what does not fit goes on further pages. On a phone it
/// scrolls instead.
#[derive(Default)]
pub struct List {
    pub rows: Vec<Row>,
    pub selected: usize,
    pub area: Rect,
    columns: usize,
    per_column: usize,
    form: Form,
    scrolled: f32,
}

impl List {
    pub fn row_height(form: Form) -> f32 {
        if form.is_compact() { FINGER } else { 27.0 }
    }

    pub fn new(rows: Vec<Row>) -> Self {
        Self { rows, ..Self::default() }
    }

    pub fn lay_out(&mut self, area: Rect, columns: usize, form: Form) {
        let fitting = (area.height() / Self::row_height(form) + 0.01) as usize;
        let needed = self.rows.len().div_ceil(columns);
        // With several pages, the last line names the page.
        let is_one_page = needed <= fitting || form.is_compact();
        self.per_column = if is_one_page { needed } else { fitting.saturating_sub(1) }.max(1);
        (self.area, self.columns, self.form) = (area, columns, form);
        self.scroll(0.0);
    }

    pub fn scroll(&mut self, distance: f32) {
        self.scrolled = (self.scrolled + distance).min(self.height() - self.area.height()).max(0.0);
    }

    fn height(&self) -> f32 {
        self.per_column as f32 * Self::row_height(self.form)
    }

    fn scrolls(&self) -> bool {
        self.height() > self.area.height() + 0.5
    }

    fn place_of(&self, row: usize) -> Rect {
        let width = self.area.width() - if self.scrolls() { SCROLL_BAR_WIDTH + 3.0 } else { 0.0 };
        let size = vec2(width / self.columns.max(1) as f32, Self::row_height(self.form));
        let (row, per_column) = (row % self.rows_per_page(), self.per_column.max(1));
        let place = vec2((row / per_column) as f32, (row % per_column) as f32);
        Rect::new(self.area.min + place * size - vec2(0.0, self.scrolled.round()), size)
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
            Action::PreviousPage => (self.selected / page).saturating_sub(1) * page,
            Action::Pick(row) => row,
            _ => self.selected,
        }
        .min(count - 1);
        let (row, area) = (self.place_of(self.selected), self.area);
        self.scroll((row.max.y - area.max.y).max(0.0) + (row.min.y - area.min.y).min(0.0));
        matches!(action, Action::Confirm | Action::Pick(_)).then_some(self.selected)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_with(canvas, |_, _, _| {});
    }

    /// `add` paints on top of each row that shows, given its number and its place.
    pub fn draw_with(&self, canvas: &mut Canvas, add: impl Fn(&mut Canvas, usize, Rect)) {
        let (theme, page) = (canvas.theme, self.rows_per_page());
        let rows = self.rows.iter().enumerate().skip(self.selected / page * page).take(page);
        canvas.windowed(self.area, |canvas| {
            for (index, row) in rows {
                let rect = self.place_of(index).inset(2.0, 1.0);
                if rect.overlap(self.area).is_none() {
                    continue;
                }
                if self.form.is_compact() {
                    canvas.rounded(rect, 9.0, theme.raised.faded(0.35));
                }
                canvas.button(rect, Action::Pick(index), index == self.selected);
                if index == self.selected {
                    canvas.rounded(rect.inset(0.0, 5.0).cut_left(3.0), 1.5, theme.accent);
                }
                row.draw(canvas, rect.inset(10.0, 0.0));
                add(canvas, index, rect);
            }
        });
        if self.scrolls() {
            let track = self.area.strip(SCROLL_BAR_WIDTH, Align::Right);
            canvas.scroll_bar(track, self.scrolled, self.height());
        }
        if self.rows.len() > page {
            let rect =
                { self.area }.cut_bottom(Self::row_height(self.form)).strip(150.0, Align::Centre);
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
