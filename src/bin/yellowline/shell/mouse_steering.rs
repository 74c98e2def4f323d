//! Running with the mouse: while its button is down on the board, the prey heads for the pointer.

use super::app::App;
use super::touch::nearest_direction;
use yellowline::rules::{Direction, Pos};

/// Holds the direction that leads to the pointer. Call it whenever the mouse or the prey may have
/// moved.
pub fn steer(app: &mut App) {
    let gap = gap_to_pointer(app).unwrap_or_default();
    // Each change of direction is an immediate step, so one is kept for as long as it gains ground.
    let gains = |way: &Direction| way.offset().x * gap.x + way.offset().y * gap.y > 0;
    let straightest = nearest_direction(glam::vec2(gap.x as f32, gap.y as f32));
    let wanted = app.pointer.steering.filter(gains).or(Some(straightest).filter(gains));
    let held = std::mem::replace(&mut app.pointer.steering, wanted);
    if held == wanted {
        return;
    }
    if let Some(held) = held {
        app.session().release(held);
    }
    if let Some(wanted) = wanted {
        app.hold(wanted);
    }
}

/// From the prey to the tile under the held button, on a screen that is steered this way.
fn gap_to_pointer(app: &mut App) -> Option<Pos> {
    let parts = app.stacks.screen().parts();
    let steers = parts.is_steered_by_mouse && !app.pointer.ignores_next_click;
    Some(app.pointer.held_tile().filter(|_| steers)? - parts.view?.prey()?)
}
