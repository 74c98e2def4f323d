//! A row of small buttons.

use crate::draw::paint::{Align, Canvas, Font, Rect};
use crate::input::AnyAction;

pub const TOOLBAR_HEIGHT: f32 = 34.0;

pub struct ToolbarButton<'a> {
    action: AnyAction,
    label: &'a str,
    /// Whether it is highlighted, as the section that the user is in.
    is_lit: bool,
}

impl<'a> ToolbarButton<'a> {
    pub fn new(action: impl Into<AnyAction>, label: &'a str) -> Self {
        Self { action: action.into(), label, is_lit: false }
    }

    pub fn lit_if(self, is_lit: bool) -> Self {
        Self { is_lit, ..self }
    }

    /// Draws it at one end of `row`, and takes its room out of that. `cut` chooses the end.
    pub fn draw(&self, canvas: &mut Canvas, row: &mut Rect, cut: fn(&mut Rect, f32) -> Rect) {
        let (theme, font) = (canvas.theme, Font::SMALL.bold());
        let rect = cut(row, font.width(self.label) + 28.0);
        let is_compact = canvas.form.is_compact();
        if is_compact {
            canvas.hotspot(rect, self.action.clone());
        }
        let rect = rect.inset(3.0, (rect.height() - if is_compact { 34.0 } else { 24.0 }) / 2.0);
        canvas.rounded(
            rect.inset(-1.5, -1.5),
            10.5,
            if self.is_lit { theme.gold } else { theme.raised },
        );
        canvas.rounded(rect, 9.0, theme.panel);
        canvas.button(rect, self.action.clone(), false);
        let color = if self.is_lit { theme.gold } else { theme.text };
        canvas.text(rect, Align::Centre, self.label, font, color);
    }
}
