//! A list of rows to choose from, by keys, by mouse or by touch.

use crate::draw::paint::{Align, Canvas, Font, FormFactor, Rect, TOUCH_TARGET};
use crate::input;
use glam::vec2;
use yellowline::rules::Direction;

const SCROLL_BAR_WIDTH: f32 = 5.0;

/// What the user can do in a list or a gallery.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ListAction {
    Move(Direction),
    PreviousPage,
    NextPage,
    /// A finger has dragged the list by this distance.
    Scroll(f32),
    /// Choose the selected entry.
    Confirm,
    /// A click that selects this entry and chooses it.
    Pick(usize),
    /// A click that only selects this entry.
    Select(usize),
}

impl input::Action for ListAction {}

/// The index that is `step` places on from `index` among `count`, going round at both ends.
pub fn wrapping_step(index: usize, step: isize, count: usize) -> usize {
    (index as isize + step).rem_euclid(count as isize) as usize
}

pub struct Row {
    pub label: String,
    /// Shown at the right: a key, a value or a file.
    pub detail: String,
    /// Whether the detail names a key, in which case it is hidden from a user who plays by touch.
    detail_is_key: bool,
    /// Whether the list's owner draws a square button at the row's right end.
    pub leaves_room_for_button: bool,
}

impl Row {
    pub fn new(label: impl Into<String>, detail: impl ToString) -> Self {
        let (label, detail) = (label.into(), detail.to_string());
        Self { label, detail, detail_is_key: false, leaves_room_for_button: false }
    }

    pub fn with_key(label: impl Into<String>, key: impl ToString) -> Self {
        Self { detail_is_key: true, ..Self::new(label, key) }
    }

    fn draw(&self, canvas: &mut Canvas, mut line: Rect) {
        let (theme, label) = (canvas.theme, &self.label);
        let detail = if self.detail_is_key && canvas.is_touch_input { "" } else { &self.detail };
        if self.leaves_room_for_button {
            line.cut_right(line.height());
        }
        let room = line.width() - Font::BODY.width(label) - 10.0;
        if canvas.form_factor.is_compact() && !detail.is_empty() && Font::BODY.width(detail) > room
        {
            let below = line.cut_bottom(line.height() / 2.0);
            canvas.text(below, Align::Left, detail, Font::SMALL, theme.faint_text);
        } else {
            let place = line.cut_right(Font::BODY.width(detail).min(room.max(line.width() * 0.4)));
            canvas.text(place, Align::Right, detail, Font::BODY, theme.faint_text);
        }
        canvas.text(line, Align::Left, label, Font::BODY, theme.text);
    }
}

/// A list with one selected row. Rows run down each column in turn, and what does not fit goes on
/// further pages. On a phone the list scrolls instead.
#[derive(Default)]
pub struct List {
    pub rows: Vec<Row>,
    pub selected: usize,
    pub area: Rect,
    columns: usize,
    per_column: usize,
    form_factor: FormFactor,
    scroll_offset: f32,
}

impl List {
    pub fn row_height(form_factor: FormFactor) -> f32 {
        if form_factor.is_compact() { TOUCH_TARGET } else { 27.0 }
    }

    pub fn new(rows: Vec<Row>) -> Self {
        Self { rows, ..Self::default() }
    }

    pub fn lay_out(&mut self, area: Rect, columns: usize, form_factor: FormFactor) {
        let fitting = (area.height() / Self::row_height(form_factor) + 0.01) as usize;
        let needed = self.rows.len().div_ceil(columns);
        // With several pages, the last line names the page.
        let is_one_page = needed <= fitting || form_factor.is_compact();
        self.per_column = if is_one_page { needed } else { fitting.saturating_sub(1) }.max(1);
        self.area = area;
        self.columns = columns;
        self.form_factor = form_factor;
        self.scroll(0.0);
    }

    fn scroll(&mut self, distance: f32) {
        self.scroll_offset =
            (self.scroll_offset + distance).min(self.height() - self.area.height()).max(0.0);
    }

    fn height(&self) -> f32 {
        self.per_column as f32 * Self::row_height(self.form_factor)
    }

    fn scrolls(&self) -> bool {
        self.height() > self.area.height() + 0.5
    }

    fn row_rect(&self, row: usize) -> Rect {
        let width = self.area.width() - if self.scrolls() { SCROLL_BAR_WIDTH + 3.0 } else { 0.0 };
        let size = vec2(width / self.columns.max(1) as f32, Self::row_height(self.form_factor));
        let (row, per_column) = (row % self.rows_per_page(), self.per_column.max(1));
        let place = vec2((row / per_column) as f32, (row % per_column) as f32);
        Rect::new(self.area.min + place * size - vec2(0.0, self.scroll_offset.round()), size)
    }

    fn rows_per_page(&self) -> usize {
        (self.per_column * self.columns).max(1)
    }

    /// Carries out `action`, and returns the row that it chose, if any.
    pub fn act(&mut self, action: ListAction) -> Option<usize> {
        let count = Some(self.rows.len()).filter(|&count| count > 0)?;
        let page = self.rows_per_page();
        self.selected = match action {
            ListAction::Move(Direction::Up) => wrapping_step(self.selected, -1, count),
            ListAction::Move(Direction::Down) => wrapping_step(self.selected, 1, count),
            ListAction::Move(Direction::Left) => self.selected.saturating_sub(self.per_column),
            ListAction::Move(Direction::Right) => self.selected + self.per_column,
            ListAction::NextPage => {
                wrapping_step(self.selected / page, 1, count.div_ceil(page)) * page
            }
            ListAction::PreviousPage => (self.selected / page).saturating_sub(1) * page,
            ListAction::Pick(row) | ListAction::Select(row) => row,
            ListAction::Confirm => self.selected,
            ListAction::Scroll(distance) => {
                self.scroll(distance);
                return None;
            }
        }
        .min(count - 1);
        let (row, area) = (self.row_rect(self.selected), self.area);
        self.scroll((row.max.y - area.max.y).max(0.0) + (row.min.y - area.min.y).min(0.0));
        matches!(action, ListAction::Confirm | ListAction::Pick(_)).then_some(self.selected)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_with(canvas, |_, _, _| {});
    }

    /// Draws the list, and calls `add` to draw on top of each visible row, with its index and
    /// rectangle.
    pub fn draw_with(&self, canvas: &mut Canvas, add: impl Fn(&mut Canvas, usize, Rect)) {
        let (theme, page) = (canvas.theme, self.rows_per_page());
        let rows = self.rows.iter().enumerate().skip(self.selected / page * page).take(page);
        canvas.scroll_area(self.area, |canvas| {
            for (index, row) in rows {
                let rect = self.row_rect(index).inset(2.0, 1.0);
                if rect.overlap(self.area).is_none() {
                    continue;
                }
                if self.form_factor.is_compact() {
                    canvas.rounded(rect, 9.0, theme.raised.faded(0.35));
                }
                canvas.selectable_button(rect, ListAction::Pick(index), index == self.selected);
                if index == self.selected {
                    canvas.rounded(rect.inset(0.0, 5.0).cut_left(3.0), 1.5, theme.accent);
                }
                row.draw(canvas, rect.inset(10.0, 0.0));
                add(canvas, index, rect);
            }
        });
        if self.scrolls() {
            let track = self.area.strip(SCROLL_BAR_WIDTH, Align::Right);
            canvas.scroll_bar(track, self.scroll_offset, self.height());
        }
        if self.rows.len() > page {
            let mut area = self.area;
            let rect =
                area.cut_bottom(Self::row_height(self.form_factor)).strip(150.0, Align::Centre);
            let text = format!(
                "Page {} of {} →",
                self.selected / page + 1,
                self.rows.len().div_ceil(page)
            );
            canvas.button(rect, ListAction::NextPage);
            canvas.text(rect, Align::Centre, &text, Font::SMALL, theme.accent);
        }
    }
}
