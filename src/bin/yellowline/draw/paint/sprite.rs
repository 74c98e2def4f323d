//! A drawing with a position, a size, a rotation and a tint.

use super::{Color, Drawing};
use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub drawing: Drawing,
    pub centre: Vec2,
    /// The side of its tile. Each size is rasterised separately, so animations use `stretch`
    /// instead.
    pub side: f32,
    pub stretch: Vec2,
    /// Clockwise, in radians, applied after the stretch.
    pub rotation: f32,
    pub tint: Color,
}

impl Sprite {
    pub fn new(drawing: impl Into<Drawing>, centre: Vec2, side: f32) -> Self {
        Self {
            drawing: drawing.into(),
            centre,
            side,
            stretch: Vec2::ONE,
            rotation: 0.0,
            tint: Color::WHITE,
        }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self { stretch: self.stretch * factor, ..self }
    }

    pub fn rotated(self, rotation: f32) -> Self {
        Self { rotation: self.rotation + rotation, ..self }
    }

    /// Rotated to point along `direction`, for a drawing that points right.
    pub fn pointing(self, direction: Vec2) -> Self {
        self.rotated(direction.y.atan2(direction.x))
    }

    pub fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        self.tinted(self.tint.faded(opacity.clamp(0.0, 1.0)))
    }

    /// Converted from units to pixels, at `scale` pixels per unit, with its tile on whole pixels.
    pub fn in_pixels(self, scale: f32) -> Self {
        let side = (self.side * scale).round().max(1.0);
        let centre = (self.centre * scale - side / 2.0 + 0.01).round() + side / 2.0;
        Self { centre, side, ..self }
    }

    /// A child sprite that shares this one's transform, `offset` tiles from its centre.
    pub fn part(self, drawing: Drawing, offset: Vec2) -> Self {
        let centre =
            self.centre + Vec2::from_angle(self.rotation).rotate(offset * self.side * self.stretch);
        Self { drawing, centre, ..self }
    }
}
