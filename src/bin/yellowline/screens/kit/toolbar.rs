//! A row of small buttons.

use crate::input::Action;
use crate::paint::{Align, Canvas, Font, Rect};

pub const TOOLBAR_HEIGHT: f32 = 34.0;

pub struct Pill<'a> {
    pub action: Action,
    pub label: &'a str,
    /// Whether it stands for where the player is, or for what waits for them.
    pub is_lit: bool,
}

impl<'a> Pill<'a> {
    pub fn new(action: Action, label: &'a str) -> Self {
        Self { action, label, is_lit: false }
    }

    pub fn lit_if(self, is_lit: bool) -> Self {
        Self { is_lit, ..self }
    }

    /// Draws it in a piece that `cut` takes off `row`.
    pub fn draw(&self, canvas: &mut Canvas, row: &mut Rect, cut: fn(&mut Rect, f32) -> Rect) {
        let (theme, font) = (canvas.theme, Font::SMALL.bold());
        let rect = cut(row, font.width(self.label) + 28.0);
        let is_compact = canvas.form.is_compact();
        if is_compact {
            canvas.hotspot(rect, self.action);
        }
        let rect = rect.inset(3.0, (rect.height() - if is_compact { 34.0 } else { 24.0 }) / 2.0);
        canvas.rounded(
            rect.inset(-1.5, -1.5),
            10.5,
            if self.is_lit { theme.gold } else { theme.raised },
        );
        canvas.rounded(rect, 9.0, theme.panel);
        canvas.button(rect, self.action, false);
        let color = if self.is_lit { theme.gold } else { theme.text };
        canvas.text(rect, Align::Centre, self.label, font, color);
    }
}
