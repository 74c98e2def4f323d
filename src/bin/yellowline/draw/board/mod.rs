//! Draws a board. Every screen, and every exported picture, shows its board through this module.
//!
//! [`BoardView`] is the entry point. In each frame a screen tells it what happened, shows it the
//! game, and has it draw. The rules never wait for the view: they jump from state to state, and the
//! view animates the change afterwards.
//!
//! From the back to the front it draws the `scenery` and the `ground` in the colours of a `biome`,
//! then crates and gates (`moving_parts`), the predators' `plans`, each `creature`, and the
//! `effects`. A `camera` chooses the [`Projection`] from tiles to the canvas. The arcade and
//! replays wrap the view, in `arcade_view` and `replay_view`. Puzzles add their
//! `move_previews` to it, and the Lab its `trails`.

mod arcade_view;
mod biome;
mod camera;
mod creature;
mod creature_animation;
mod effects;
mod ground;
mod move_previews;
mod moving_parts;
mod plans;
mod projection;
mod replay_view;
mod scenery;
mod sounds;
mod thumbnail;
mod trails;
mod view;
mod view_context;

pub use arcade_view::{ArcadeView, with_separators};
pub use biome::{Biome, BiomeColors};
pub use camera::CAMERA_MARGIN;
pub use creature::{Appearance, BOT_PREDATOR, Creature, Mood, PREY};
pub use move_previews::MovePreviews;
pub use projection::{Projection, grid_size, snap_tile_side, tile_centre, unit_vector};
pub use replay_view::{MIN_EVENT_DELAY, ReplayView, delay_before};
pub use scenery::draw_scenery;
pub use thumbnail::{draw_cell, draw_thumbnail};
pub use trails::{draw_starts, draw_trail, draw_trails};
pub use view::{BoardView, plans_of};
pub use view_context::ViewContext;

use crate::draw::paint::Color;

/// The yellow of the plans' dots, which nothing else on a board may use.
pub const DOT: Color = Color::hex(0xF0E442);
pub const BERRY: Color = Color::hex(0xFF4F8B);

/// Hash noise: a number from 0 to 1 that looks random, but depends only on the arguments.
fn noise(x: i32, y: i32, salt: i32) -> f32 {
    let mixed = [x, y, salt].into_iter().fold(0x9E37_79B9_u32, |hash, it| {
        (hash ^ it as u32).wrapping_mul(0x85EB_CA6B).rotate_left(15)
    });
    (mixed.wrapping_mul(0xC2B2_AE35) >> 8) as f32 / (1 << 24) as f32
}
