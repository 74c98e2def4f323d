//! What is behind a screen that has no board.

use crate::board::{Setting, draw_scenery};
use crate::paint::{Canvas, Rect};

/// The scenery of `setting`, with a panel on it for `content`.
pub fn draw_backdrop(canvas: &mut Canvas, setting: &Setting, content: Rect) {
    canvas.background = setting.palette(canvas.theme).outside;
    draw_scenery(canvas, setting, canvas.bounds, content, 104.0);
    canvas.rounded(content.inset(-6.0, -4.0), 14.0, canvas.theme.panel);
    canvas.settle();
}
