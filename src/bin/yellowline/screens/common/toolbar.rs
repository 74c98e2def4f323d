//! A row of small buttons.

use crate::draw::paint::{Align, Canvas, Font, Rect};
use crate::input::AnyAction;

pub const TOOLBAR_HEIGHT: f32 = 34.0;

pub struct ToolbarButton<'a> {
    action: AnyAction,
    label: &'a str,
    /// Whether the button is highlighted, to mark the section that the user is in.
    is_highlighted: bool,
}

impl<'a> ToolbarButton<'a> {
    pub fn new(action: impl Into<AnyAction>, label: &'a str) -> Self {
        Self { action: action.into(), label, is_highlighted: false }
    }

    pub fn highlighted_if(self, is_highlighted: bool) -> Self {
        Self { is_highlighted, ..self }
    }

    /// Draws the button at one end of `row`, and shortens `row` by its width. `cut` is
    /// `Rect::cut_left` or `Rect::cut_right`.
    pub fn draw(&self, canvas: &mut Canvas, row: &mut Rect, cut: fn(&mut Rect, f32) -> Rect) {
        let (theme, font) = (canvas.theme, Font::SMALL.bold());
        let rect = cut(row, font.width(self.label) + 28.0);
        let is_compact = canvas.form_factor.is_compact();
        if is_compact {
            canvas.hotspot(rect, self.action.clone());
        }
        let rect = rect.inset(3.0, (rect.height() - if is_compact { 34.0 } else { 24.0 }) / 2.0);
        canvas.rounded(
            rect.inset(-1.5, -1.5),
            10.5,
            if self.is_highlighted { theme.gold } else { theme.raised },
        );
        canvas.rounded(rect, 9.0, theme.panel);
        canvas.button(rect, self.action.clone());
        let color = if self.is_highlighted { theme.gold } else { theme.text };
        canvas.text(rect, Align::Centre, self.label, font, color);
    }
}
