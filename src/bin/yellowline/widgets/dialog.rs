//! A question that floats above the screen until it is answered.

use super::list::{List, Row};
use crate::input::{Action, Key};
use crate::paint::{Align, Canvas, Font, Rect};
use glam::vec2;
use std::cell::Cell;
use std::rc::Rc;
use yellowline::level::Label;

const PADDING: f32 = 14.0;
const TITLE_HEIGHT: f32 = 28.0;
const ENTRY_HEIGHT: f32 = 44.0;
const MOST_BODY_LINES: usize = 5;
const LONGEST_ENTRY: usize = 4096;

/// A row of a dialog, and the answer that it stands for.
pub struct Choice<T> {
    row: Row,
    answer: T,
}

impl<T> Choice<T> {
    pub fn new(label: impl Into<String>, detail: impl ToString, answer: T) -> Self {
        Self { row: Row::new(label, detail), answer }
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
        let rows = vec![Row::new("OK", "Enter"), Row::new("Cancel", "Esc")];
        let dialog =
            self.dialog(title, body, rows, move |row, text| (row == 0).then(|| answer(text)));
        Dialog { entry: Some(TextField { text, selected: true }), ..dialog }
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
        Dialog { title, body, list, entry: None, rect: Rect::default(), body_height: 0.0, deliver }
    }
}

pub struct Dialog {
    title: String,
    body: String,
    list: List,
    entry: Option<TextField>,
    rect: Rect,
    body_height: f32,
    /// Takes the chosen row and the text.
    deliver: Box<dyn FnMut(usize, String)>,
}

struct TextField {
    text: String,
    /// Until the first edit, typing replaces the text.
    selected: bool,
}

impl Dialog {
    pub fn takes_text(&self) -> bool {
        self.entry.is_some()
    }

    pub fn type_text(&mut self, typed: &str) {
        let Some(entry) = &mut self.entry else { return };
        if std::mem::take(&mut entry.selected) {
            entry.text.clear();
        }
        let typed = if typed == " " { typed.into() } else { Label::new(typed).to_string() };
        entry.text.extend(typed.chars().take(LONGEST_ENTRY.saturating_sub(entry.text.len())));
    }

    /// Backspace takes off the last character, and Delete all. An arrow keeps the text to add to.
    pub fn edit_text(&mut self, key: Key) {
        let Some(entry) = &mut self.entry else { return };
        match key {
            Key::Backspace => _ = entry.text.pop(),
            Key::Delete => entry.text.clear(),
            Key::Arrow(_) => {}
            _ => return,
        }
        entry.selected = false;
    }

    /// Follows `action`, and tells whether that closed the dialog.
    pub fn act(&mut self, action: Action) -> bool {
        let steers_text = self.takes_text() && matches!(action, Action::Move(_));
        let chosen = if steers_text { None } else { self.list.act(action) };
        if let Some(row) = chosen {
            (self.deliver)(row, self.entry.take().map(|entry| entry.text).unwrap_or_default());
        }
        chosen.is_some() || matches!(action, Action::Back | Action::Menu)
    }

    pub fn lay_out(&mut self, bounds: Rect) {
        let columns = if self.list.rows.len() > 8 { 2 } else { 1 };
        let width = if columns == 1 { 460.0 } else { 616.0 };
        let lines = Font::BODY.wrap(&self.body, width - 2.0 * PADDING - 24.0, MOST_BODY_LINES);
        self.body_height = lines.len() as f32 * Font::BODY.height() + 14.0;
        let above =
            TITLE_HEIGHT + self.body_height + if self.takes_text() { ENTRY_HEIGHT } else { 0.0 };
        let rows = self.list.rows.len().div_ceil(columns) as f32 * List::ROW_HEIGHT;
        let height = (above + rows + 2.0 * PADDING).min(bounds.height() - 16.0);
        self.rect = Rect::around(bounds.centre(), vec2(width, height));
        let mut inner = self.rect.inset(PADDING, PADDING);
        inner.cut_top(above);
        self.list.lay_out(inner, columns);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        canvas.veil(self.rect);
        canvas.card(self.rect, theme.raised);
        let mut inner = self.rect.inset(PADDING + 12.0, PADDING);
        canvas.text(inner.cut_top(TITLE_HEIGHT), Align::Left, &self.title, Font::TITLE, theme.text);
        let body = inner.cut_top(self.body_height).cut_top(self.body_height - 10.0);
        canvas.paragraph(body, Align::Left, &self.body, Font::BODY, theme.faint_text);
        if let Some(entry) = &self.entry {
            entry.draw(canvas, inner.cut_top(ENTRY_HEIGHT).inset(-8.0, 6.0));
        }
        self.list.draw(canvas);
    }
}

impl TextField {
    fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        let theme = canvas.theme;
        canvas.rounded(rect, 6.0, theme.accent);
        canvas.rounded(rect.inset(1.0, 1.0), 5.0, theme.background);
        let mut line = rect.inset(8.0, 6.0);
        // Typing happens at the end, so it is the start of a long text that is left out.
        let tails = self.text.char_indices().rev().map(|(start, _)| &self.text[start..]);
        let shown =
            tails.take_while(|tail| Font::BODY.width(tail) < line.width()).last().unwrap_or("");
        let written = line.cut_left(Font::BODY.width(shown));
        if self.selected {
            canvas.fill(written, theme.accent.faded(0.3));
        }
        canvas.text(written, Align::Left, shown, Font::BODY, theme.text);
        canvas.fill(line.strip(1.5, Align::Left), theme.text);
    }
}
