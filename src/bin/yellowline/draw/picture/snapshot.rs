//! A picture of the board that a screen is showing, with that screen's marks but not its panels.

use super::framing::MARGIN;
use crate::draw::paint::{Canvas, Item, Rect, Theme};

/// Below this many pixels per unit, a picture gets twice the window's resolution. Exactly twice, so
/// that tiles stay on whole pixels.
const SHARP_SCALE: f32 = 2.0;

/// A canvas with only the board of a screen. `draw` paints the whole screen, `area` is the part of
/// it that belongs to the board's view, and `board` is where the visible tiles lie.
pub fn snapshot(
    area: Rect,
    board: Rect,
    theme: &'static Theme,
    window_scale: f32,
    draw: impl FnOnce(&mut Canvas),
) -> Canvas {
    let scale = if window_scale < SHARP_SCALE { 2.0 * window_scale } else { window_scale };
    let Rect { min, max } = board.inset(-MARGIN, -MARGIN).in_pixels(scale);
    let mut canvas = Canvas::new(theme, Rect { min: min / scale, max: max / scale }, scale);
    draw(&mut canvas);

    // The static items are the scenery and the ground, which are all kept. Of the others, only
    // those on the board or in its view are.
    let (mut clip, marks) = (canvas.bounds, canvas.items.split_off(canvas.static_items));
    let mut is_kept = |item: &Item| {
        if let Item::Clip(rect) = item {
            clip = *rect;
            return true;
        }
        let shown = item.rect().overlap(clip);
        shown.is_some_and(|it| it.overlap(board).is_some() || area.contains(it.centre()))
    };
    // The static items pass through the filter only so that it learns which clip is in force.
    for item in &canvas.items {
        is_kept(item);
    }
    canvas.items.extend(marks.into_iter().filter(is_kept));
    canvas
}
