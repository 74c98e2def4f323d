//! A question that floats above the screen until it is answered.

use super::TextField;
use super::list::{List, Row};
use crate::input::Action;
use crate::paint::{Align, Art, Canvas, FINGER, Font, Form, Rect};
use glam::{Vec2, vec2};
use std::cell::Cell;
use std::rc::Rc;

const PADDING: f32 = 14.0;
const TITLE_HEIGHT: f32 = 28.0;
const FIELD_HEIGHT: f32 = 44.0;
const MOST_BODY_LINES: usize = 5;

/// A row of a dialog, and the answer that it stands for.
pub struct Choice<T> {
    row: Row,
    answer: T,
}

impl<T> Choice<T> {
    pub fn new(label: impl Into<String>, detail: impl ToString, answer: T) -> Self {
        Self { row: Row::new(label, detail), answer }
    }

    pub fn keyed(label: impl Into<String>, key: impl ToString, answer: T) -> Self {
        Self { row: Row::keyed(label, key), answer }
    }
}

/// Makes dialogs, and receives their answers. One that is dismissed gives none.
pub struct Reply<T>(Rc<Cell<Option<T>>>);

impl<T> Default for Reply<T> {
    fn default() -> Self {
        Self(Rc::default())
    }
}

impl<T: 'static> Reply<T> {
    pub fn take(&self) -> Option<T> {
        self.0.take()
    }

    pub fn choice(
        &self,
        title: &str,
        body: &str,
        choices: impl IntoIterator<Item = Choice<T>>,
    ) -> Dialog {
        let (rows, mut answers): (_, Vec<_>) =
            choices.into_iter().map(|it| (it.row, Some(it.answer))).unzip();
        self.dialog(title, body, rows, move |row, _| answers[row].take())
    }

    /// Asks for one line of text, starting from `text`.
    pub fn prompt(
        &self,
        title: &str,
        body: &str,
        text: String,
        answer: impl Fn(String) -> T + 'static,
    ) -> Dialog {
        let rows = vec![Row::keyed("OK", "Enter"), Row::keyed("Cancel", "Esc")];
        let dialog =
            self.dialog(title, body, rows, move |row, text| (row == 0).then(|| answer(text)));
        Dialog { field: Some(TextField::new(text)), ..dialog }
    }

    fn dialog(
        &self,
        title: &str,
        body: &str,
        rows: Vec<Row>,
        mut answer: impl FnMut(usize, String) -> Option<T> + 'static,
    ) -> Dialog {
        let (title, body, list, slot) =
            (title.into(), body.into(), List::new(rows), self.0.clone());
        let deliver = Box::new(move |row, text| slot.set(answer(row, text)));
        Dialog { title, body, list, field: None, rect: Rect::default(), body_height: 0.0, deliver }
    }
}

pub struct Dialog {
    title: String,
    body: String,
    list: List,
    pub field: Option<TextField>,
    rect: Rect,
    body_height: f32,
    /// Takes the chosen row and the text.
    deliver: Box<dyn FnMut(usize, String)>,
}

impl Dialog {
    /// Follows `action`, and tells whether that closed the dialog.
    pub fn act(&mut self, action: Action) -> bool {
        let steers_text = self.field.is_some() && matches!(action, Action::Move(_));
        let chosen = if steers_text { None } else { self.list.act(action) };
        if let Some(row) = chosen {
            (self.deliver)(row, self.field.take().map(|field| field.text).unwrap_or_default());
        }
        chosen.is_some() || matches!(action, Action::Back | Action::Menu)
    }

    pub fn starting_at(mut self, row: usize) -> Self {
        self.list.selected = row;
        self
    }

    pub fn scroll(&mut self, distance: f32) {
        self.list.scroll(distance);
    }

    pub fn lay_out(&mut self, bounds: Rect, form: Form) {
        let room = bounds.inset(8.0, 8.0);
        let columns = if self.list.rows.len() > 8
            && room.width() > if form.is_compact() { 540.0 } else { 608.0 }
        {
            2
        } else {
            1
        };
        let width = room.width().min(if columns == 1 { 460.0 } else { 616.0 });
        let most = if form == Form::Upright { 2 * MOST_BODY_LINES } else { MOST_BODY_LINES };
        let lines = Font::BODY.wrap(&self.body, width - 2.0 * PADDING - 24.0, most);
        self.body_height = lines.len() as f32 * Font::BODY.height() + 14.0;
        let above =
            TITLE_HEIGHT + self.body_height + if self.field.is_some() { FIELD_HEIGHT } else { 0.0 };
        let rows = self.list.rows.len().div_ceil(columns) as f32 * List::row_height(form);
        let height = (above + rows + 2.0 * PADDING).min(room.height());
        // A phone's own keyboard covers the lower half.
        let makes_way = self.field.is_some() && form.is_compact();
        let middle = if makes_way { room.min.y + height / 2.0 } else { room.centre().y };
        self.rect = Rect::around(room.centre().with_y(middle), vec2(width, height));
        let mut inner = self.rect.inset(PADDING, PADDING);
        let field = inner.cut_top(above).cut_bottom(FIELD_HEIGHT).inset(4.0, 6.0);
        if let Some(text) = &mut self.field {
            text.lay_out(field);
        }
        self.list.lay_out(inner, columns, form);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        canvas.veil(self.rect);
        canvas.card(self.rect, theme.raised);
        let mut inner = self.rect.inset(PADDING + 12.0, PADDING);
        let (mut title, mut font) = (inner.cut_top(TITLE_HEIGHT), Font::TITLE);
        if canvas.form.is_compact() {
            let close = Rect::around(title.cut_right(20.0).centre(), Vec2::splat(FINGER));
            canvas.sign_button(close, Action::Back, Art::Close);
            font = font.shrunk_for(&self.title, title.width());
        }
        canvas.text(title, Align::Left, &self.title, font, theme.text);
        let body = inner.cut_top(self.body_height).cut_top(self.body_height - 10.0);
        canvas.paragraph(body, Align::Left, &self.body, Font::BODY, theme.faint_text);
        if let Some(field) = &self.field {
            canvas.button(field.rect, Action::PlaceCaret, false);
            field.draw(canvas);
        }
        self.list.draw(canvas);
    }
}
