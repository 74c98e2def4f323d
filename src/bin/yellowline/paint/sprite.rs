//! A figure at a place, in a pose.

use super::{Color, Figure};
use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub figure: Figure,
    pub centre: Vec2,
    /// Of its tile. Each side is rasterised anew, so what grows or shrinks uses `stretch`.
    pub side: f32,
    pub stretch: Vec2,
    /// Clockwise, in radians, after the stretch.
    pub turn: f32,
    pub tint: Color,
}

impl Sprite {
    pub fn new(figure: impl Into<Figure>, centre: Vec2, side: f32) -> Self {
        Self {
            figure: figure.into(),
            centre,
            side,
            stretch: Vec2::ONE,
            turn: 0.0,
            tint: Color::WHITE,
        }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self { stretch: self.stretch * factor, ..self }
    }

    pub fn turned(self, turn: f32) -> Self {
        Self { turn: self.turn + turn, ..self }
    }

    /// For a figure that is drawn pointing right.
    pub fn pointing(self, way: Vec2) -> Self {
        self.turned(way.y.atan2(way.x))
    }

    pub fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        self.tinted(self.tint.faded(opacity.clamp(0.0, 1.0)))
    }

    /// With its tile on whole pixels, of which a unit has `scale`.
    pub fn in_pixels(self, scale: f32) -> Self {
        let side = (self.side * scale).round().max(1.0);
        let centre = (self.centre * scale - side / 2.0 + 0.01).round() + side / 2.0;
        Self { centre, side, ..self }
    }

    /// Another figure that moves as part of this one, `offset` tiles from its centre.
    pub fn part(self, figure: Figure, offset: Vec2) -> Self {
        let centre =
            self.centre + Vec2::from_angle(self.turn).rotate(offset * self.side * self.stretch);
        Self { figure, centre, ..self }
    }
}
