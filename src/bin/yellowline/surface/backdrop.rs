//! The part of a canvas that seldom changes, kept as one picture.
//!
//! With no graphics card, layer upon layer of scenery would be most of a frame's cost.

use super::offscreen::{Copier, new_target, paint_into};
use crate::paint::{Canvas, Color, Item};
use macroquad::miniquad::window;
use macroquad::prelude as mq;

/// What changed within this many frames will likely change again, as in a shake or a brush stroke.
const SETTLING_FRAMES: u32 = 8;

/// All that the picture depends on, besides its items.
#[derive(Clone, Copy, PartialEq)]
struct Conditions {
    background: Color,
    pixels: (f32, f32),
    borrowed_faces: usize,
}

#[derive(Default)]
pub struct Backdrop {
    conditions: Option<Conditions>,
    /// The settled items of the last frame, and for how many frames they have been the same.
    items: Vec<Item>,
    still_frames: u32,
    /// How many of them, from the first on, the picture holds.
    held: usize,
    picture: Option<mq::RenderTarget>,
    copier: Copier,
}

impl Backdrop {
    /// Shows the background and the first items of `canvas`, and tells how many. `paint` draws the
    /// background and the items that it is given, whenever that is needed.
    pub fn show(&mut self, canvas: &Canvas, paint: impl FnOnce(&[Item])) -> usize {
        let items = &canvas.items[..canvas.settled];
        let conditions = Some(Conditions {
            background: canvas.background,
            pixels: window::screen_size(),
            borrowed_faces: crate::paint::faces::borrowed_count(),
        });
        if std::mem::replace(&mut self.conditions, conditions) != conditions {
            self.items.clear();
        }
        let same = items.iter().zip(&self.items).take_while(|(new, old)| new == old).count();
        if same == items.len() && same == self.items.len() {
            self.still_frames = self.still_frames.saturating_add(1);
        } else {
            (self.items, self.still_frames) = (items.to_vec(), 0);
        }
        let is_stale = same < self.held
            || (same > self.held && (self.held == 0 || self.still_frames >= SETTLING_FRAMES));
        if is_stale {
            self.held = same;
        }
        if self.held == 0 {
            paint(&[]);
        } else {
            self.show_picture(is_stale.then_some(|| paint(&items[..same])));
        }
        self.held
    }

    fn show_picture(&mut self, repaint: Option<impl FnOnce()>) {
        let (pixels, points) = (
            mq::Vec2::from(window::screen_size()),
            mq::vec2(mq::screen_width(), mq::screen_height()),
        );
        self.picture.take_if(|it| it.texture.size() != pixels);
        let picture = self.picture.get_or_insert_with(|| new_target(pixels));
        if let Some(paint) = repaint {
            paint_into(picture, paint);
        }
        let params = mq::DrawTextureParams { dest_size: Some(points), ..Default::default() };
        self.copier.copy(|| mq::draw_texture_ex(&picture.texture, 0.0, 0.0, mq::WHITE, params));
    }
}
