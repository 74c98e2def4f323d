//! A modal dialog: a question above the screen, with a list of answers or a text field.
//!
//! Each answer is an action of whoever asked, so it arrives like a key or a click.

use super::TextField;
use super::list::{List, ListAction, Row};
use crate::draw::paint::{Align, Art, Canvas, Font, FormFactor, Hotspot, Rect, TOUCH_TARGET};
use crate::input::{self, AnyAction};
use glam::{Vec2, vec2};

const PADDING: f32 = 14.0;
const TITLE_HEIGHT: f32 = 28.0;
const FIELD_HEIGHT: f32 = 44.0;
const MAX_BODY_LINES: usize = 5;

/// What the user can do in a dialog, besides using its list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DialogAction {
    Close,
    /// A click in the text field.
    PlaceCaret,
    /// Delete what this row stands for, or else what the selected row does.
    Delete(Option<usize>),
}

impl input::Action for DialogAction {}

/// What becomes of a dialog after the user has done something in it.
pub enum DialogOutcome {
    StaysOpen,
    /// The dialog closes, with the action that the answer stands for, if any.
    Closes(Option<AnyAction>),
}

/// One answer to a dialog.
pub struct Choice {
    row: Row,
    action: Option<AnyAction>,
    delete_action: Option<AnyAction>,
}

impl Choice {
    pub fn new(label: impl Into<String>, action: impl Into<AnyAction>) -> Self {
        Self { action: Some(action.into()), ..Self::cancel(label) }
    }

    /// An answer that only closes the dialog.
    pub fn cancel(label: impl Into<String>) -> Self {
        Self { row: Row::new(label, ""), action: None, delete_action: None }
    }

    /// Adds faint text at the right of the row.
    pub fn detail(self, detail: impl ToString) -> Self {
        Self { row: Row::new(self.row.label, detail), ..self }
    }

    /// Names the key that does the same, for a user who has a keyboard.
    pub fn key(self, key: impl ToString) -> Self {
        Self { row: Row::with_key(self.row.label, key), ..self }
    }

    /// Gives the row a delete button, which the Delete key also presses.
    pub fn deletable(mut self, action: impl Into<AnyAction>) -> Self {
        self.delete_action = Some(action.into());
        self.row.leaves_room_for_button = true;
        self
    }
}

/// The text field of a dialog, and how its text becomes an action.
struct Prompt {
    field: TextField,
    to_action: Box<dyn Fn(String) -> AnyAction>,
}

pub struct Dialog {
    pub title: String,
    pub body: String,
    list: List,
    /// What choosing each row does, and what deleting it does.
    actions: Vec<Option<AnyAction>>,
    delete_actions: Vec<Option<AnyAction>>,
    prompt: Option<Prompt>,
    rect: Rect,
    body_height: f32,
}

impl Dialog {
    pub fn new(title: &str, body: &str, choices: impl IntoIterator<Item = Choice>) -> Self {
        let (rows, actions, delete_actions) =
            choices.into_iter().map(|it| (it.row, it.action, it.delete_action)).collect();
        Self {
            title: title.into(),
            body: body.into(),
            list: List::new(rows),
            actions,
            delete_actions,
            prompt: None,
            rect: Rect::default(),
            body_height: 0.0,
        }
    }

    /// Asks for one line of text, starting from `text`.
    pub fn prompt(
        title: &str,
        body: &str,
        text: String,
        to_action: impl Fn(String) -> AnyAction + 'static,
    ) -> Self {
        let choices = [Choice::cancel("OK").key("Enter"), Choice::cancel("Cancel").key("Esc")];
        let prompt = Prompt { field: TextField::new(text), to_action: Box::new(to_action) };
        Self { prompt: Some(prompt), ..Self::new(title, body, choices) }
    }

    /// Selects `row`, or the last if there are fewer.
    pub fn starting_at(mut self, row: usize) -> Self {
        self.list.selected = row.min(self.list.rows.len().saturating_sub(1));
        self
    }

    pub fn field(&mut self) -> Option<&mut TextField> {
        self.prompt.as_mut().map(|prompt| &mut prompt.field)
    }

    pub fn act_on_list(&mut self, action: ListAction) -> DialogOutcome {
        // The arrows belong to the text field, if there is one.
        if self.prompt.is_some() && matches!(action, ListAction::Move(_)) {
            return DialogOutcome::StaysOpen;
        }
        match (self.list.act(action), &self.prompt) {
            (None, _) => DialogOutcome::StaysOpen,
            (Some(0), Some(Prompt { field, to_action })) => {
                DialogOutcome::Closes(Some(to_action(field.text.clone())))
            }
            (Some(row), _) => DialogOutcome::Closes(self.actions[row].clone()),
        }
    }

    pub fn has_deletable_rows(&self) -> bool {
        self.delete_actions.iter().any(Option::is_some)
    }

    pub fn delete(&self, row: Option<usize>) -> DialogOutcome {
        match self.delete_actions.get(row.unwrap_or(self.list.selected)) {
            Some(Some(action)) => DialogOutcome::Closes(Some(action.clone())),
            _ => DialogOutcome::StaysOpen,
        }
    }

    pub fn lay_out(&mut self, bounds: Rect, form_factor: FormFactor) {
        let room = bounds.inset(8.0, 8.0);
        let is_wide = room.width() > if form_factor.is_compact() { 540.0 } else { 608.0 };
        let columns = if self.list.rows.len() > 8 && is_wide { 2 } else { 1 };
        let width = room.width().min(if columns == 1 { 460.0 } else { 616.0 });
        let max_lines =
            if form_factor == FormFactor::Portrait { 2 * MAX_BODY_LINES } else { MAX_BODY_LINES };
        let lines = Font::BODY.wrap(&self.body, width - 2.0 * PADDING - 24.0, max_lines);
        self.body_height = lines.len() as f32 * Font::BODY.height() + 14.0;
        let above = TITLE_HEIGHT
            + self.body_height
            + if self.prompt.is_some() { FIELD_HEIGHT } else { 0.0 };
        let rows = self.list.rows.len().div_ceil(columns) as f32 * List::row_height(form_factor);
        let height = (above + rows + 2.0 * PADDING).min(room.height());
        // A phone's own keyboard covers the lower half.
        let moves_up = self.prompt.is_some() && form_factor.is_compact();
        let middle = if moves_up { room.min.y + height / 2.0 } else { room.centre().y };
        self.rect = Rect::around(room.centre().with_y(middle), vec2(width, height));
        let mut inner = self.rect.inset(PADDING, PADDING);
        let field = inner.cut_top(above).cut_bottom(FIELD_HEIGHT).inset(4.0, 6.0);
        if let Some(text) = self.field() {
            text.lay_out(field);
        }
        self.list.lay_out(inner, columns, form_factor);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        // The screen behind is dimmed and takes no clicks. A click on it closes the dialog.
        canvas.fill(canvas.bounds, theme.background.faded(0.72));
        canvas.hotspots = vec![
            Hotspot { rect: canvas.bounds, action: Some(DialogAction::Close.into()) },
            Hotspot { rect: self.rect, action: None },
        ];
        canvas.card(self.rect, theme.raised);
        let mut inner = self.rect.inset(PADDING + 12.0, PADDING);
        let (mut title, mut font) = (inner.cut_top(TITLE_HEIGHT), Font::TITLE);
        if canvas.form_factor.is_compact() {
            let close = Rect::around(title.cut_right(20.0).centre(), Vec2::splat(TOUCH_TARGET));
            canvas.icon_button(close, DialogAction::Close, Art::Close);
            font = font.shrunk_for(&self.title, title.width());
        }
        canvas.text(title, Align::Left, &self.title, font, theme.text);
        let body = inner.cut_top(self.body_height).cut_top(self.body_height - 10.0);
        canvas.paragraph(body, Align::Left, &self.body, Font::BODY, theme.faint_text);
        if let Some(Prompt { field, .. }) = &self.prompt {
            canvas.hotspot(field.rect.inset(0.0, -6.0), DialogAction::PlaceCaret);
            field.draw(canvas);
        }
        self.list.draw_with(canvas, |canvas, row, mut rect| {
            if self.delete_actions[row].is_some() {
                let button = rect.cut_right(rect.height() + 2.0);
                canvas.icon_button(button, DialogAction::Delete(Some(row)), Art::Bin);
            }
        });
    }
}
