//! The one view of a board that every screen uses.

mod actors;
mod arena;
mod camera;
mod creature;
mod effects;
mod fixtures;
mod ground;
mod performance;
mod plans;
mod projection;
mod prospects;
mod scenery;
mod setting;
mod sounds;
mod still;
mod venue;
mod view;

pub use arena::{Arena, grouped};
pub use camera::CAMERA_MARGIN;
pub use creature::{Creature, GUEST, Looks, Mood, PREY};
pub use performance::{Performance, SHORTEST_CUE, wait_for};
pub use projection::{Projection, extent, middle, unit, whole_tile};
pub use prospects::Prospects;
pub use scenery::draw_scenery;
pub use setting::{Palette, Setting};
pub use still::{draw_cell, draw_thumbnail};
pub use venue::Venue;
pub use view::{BoardView, plans_of};

use crate::paint::Color;

pub const DOT: Color = Color::hex(0xF0E442);
pub const BERRY: Color = Color::hex(0xFF4F8B);

/// A number from 0 to 1 that looks random, and is always the same for the same three.
fn noise(x: i32, y: i32, salt: i32) -> f32 {
    let mixed = [x, y, salt].into_iter().fold(0x9E37_79B9_u32, |hash, it| {
        (hash ^ it as u32).wrapping_mul(0x85EB_CA6B).rotate_left(15)
    });
    (mixed.wrapping_mul(0xC2B2_AE35) >> 8) as f32 / (1 << 24) as f32
}
