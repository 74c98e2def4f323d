//! What is behind a screen that has no board.

use crate::draw::board::{Biome, draw_scenery};
use crate::draw::paint::{Canvas, Rect};

/// The scenery of `biome`, with a panel on it for `content`.
pub fn draw_backdrop(canvas: &mut Canvas, biome: &Biome, content: Rect) {
    canvas.background = biome.palette(canvas.theme).outside;
    draw_scenery(canvas, biome, canvas.bounds, content, 104.0);
    canvas.rounded(content.inset(-6.0, -4.0), 14.0, canvas.theme.panel);
    canvas.mark_static();
}
