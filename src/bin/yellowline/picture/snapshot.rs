//! The board that a screen is showing, with that screen's marks and without its panels.

use super::framing::MARGIN;
use crate::paint::{Canvas, Item, Rect, Theme};

/// A window of fewer pixels to a unit is doubled, which keeps tiles to whole pixels.
const SHARP_SCALE: f32 = 2.0;

/// `draw` paints the screen, whose view has `area` and shows so much of its `board`.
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

    // What is settled is the scenery and the ground.
    let (mut clip, marks) = (canvas.bounds, canvas.items.split_off(canvas.settled));
    let mut follow = |item: &Item| {
        if let Item::Clip(rect) = item {
            clip = *rect;
            return true;
        }
        let shown = item.rect().overlap(clip);
        shown.is_some_and(|it| it.overlap(board).is_some() || area.contains(it.centre()))
    };
    canvas.items.iter().for_each(|item| _ = follow(item));
    canvas.items.extend(marks.into_iter().filter(follow));
    canvas
}
