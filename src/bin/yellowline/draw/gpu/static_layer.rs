//! The static layer: the part of a canvas that seldom changes, cached as one texture.
//!
//! With software rendering, drawing every layer of scenery again would be most of a frame's cost.

use super::offscreen::{TextureCopier, new_target, paint_into};
use crate::draw::paint::{Canvas, Color, Item};
use macroquad::miniquad::window;
use macroquad::prelude as mq;

/// Items must stay the same for this many frames before they are added to the cache. What changed
/// more recently, as in a screen shake or a brush stroke, is likely to change again.
const FRAMES_BEFORE_CACHING: u32 = 8;

/// Everything that the texture depends on, besides its items.
#[derive(Clone, Copy, PartialEq)]
struct CacheKey {
    background: Color,
    pixels: (f32, f32),
    fallback_typefaces: usize,
}

/// The bottom items of the canvas, such as scenery and ground, and the texture that caches them.
#[derive(Default)]
pub struct StaticLayer {
    key: Option<CacheKey>,
    /// The static items of the last frame.
    items: Vec<Item>,
    /// For how many frames they have been the same.
    unchanged_frames: u32,
    /// How many of them, from the first on, are in the texture.
    cached_count: usize,
    target: Option<mq::RenderTarget>,
    copier: TextureCopier,
}

impl StaticLayer {
    /// Shows the background and the first items of `canvas`, and returns how many items that was.
    /// `paint` must draw the background and the items that it is given. It is called only if the
    /// cache is empty or out of date.
    pub fn show(&mut self, canvas: &Canvas, paint: impl FnOnce(&[Item])) -> usize {
        let items = &canvas.items[..canvas.static_items];
        let key = Some(CacheKey {
            background: canvas.background,
            pixels: window::screen_size(),
            fallback_typefaces: crate::draw::paint::typefaces::fallback_count(),
        });
        if std::mem::replace(&mut self.key, key) != key {
            self.items.clear();
        }
        let same = items.iter().zip(&self.items).take_while(|(new, old)| new == old).count();
        if same == items.len() && same == self.items.len() {
            self.unchanged_frames = self.unchanged_frames.saturating_add(1);
        } else {
            (self.items, self.unchanged_frames) = (items.to_vec(), 0);
        }
        let is_stale = same < self.cached_count
            || (same > self.cached_count
                && (self.cached_count == 0 || self.unchanged_frames >= FRAMES_BEFORE_CACHING));
        if is_stale {
            self.cached_count = same;
        }
        if self.cached_count == 0 {
            paint(&[]);
        } else {
            self.show_texture(is_stale.then_some(|| paint(&items[..same])));
        }
        self.cached_count
    }

    fn show_texture(&mut self, repaint: Option<impl FnOnce()>) {
        let (pixels, points) = (
            mq::Vec2::from(window::screen_size()),
            mq::vec2(mq::screen_width(), mq::screen_height()),
        );
        self.target.take_if(|it| it.texture.size() != pixels);
        let target = self.target.get_or_insert_with(|| new_target(pixels));
        if let Some(paint) = repaint {
            paint_into(target, paint);
        }
        let params = mq::DrawTextureParams { dest_size: Some(points), ..Default::default() };
        self.copier.copy(|| mq::draw_texture_ex(&target.texture, 0.0, 0.0, mq::WHITE, params));
    }
}
