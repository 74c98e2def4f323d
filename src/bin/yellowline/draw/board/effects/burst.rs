//! The rings, particles and labels that effects are made of.

use crate::draw::board::noise;
use crate::draw::paint::{Art, Canvas, Color, Font, Sprite};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;
use yellowline::rules::Pos;

/// One frame of something that spreads from a tile and fades. The `reach` that its methods take is
/// how far it spreads, as a multiple of `side`.
#[derive(Clone, Copy)]
pub struct Burst {
    /// The tile, which seeds the particles' directions.
    pub at: Pos,
    pub centre: Vec2,
    pub side: f32,
    /// How much of the effect has played, from 0 to 1.
    pub time: f32,
    pub reduced_motion: bool,
}

impl Burst {
    fn spread(&self) -> f32 {
        if self.reduced_motion { 0.6 } else { 1.0 - (1.0 - self.time).powi(3) }
    }

    pub fn opacity(&self) -> f32 {
        (2.5 * (1.0 - self.time)).min(1.0)
    }

    /// The direction in which one of `count` particles flies. Its length is at most 1.
    fn particle_direction(&self, particle: i32, count: i32) -> Vec2 {
        let chance = |salt| noise(self.at.x + particle * 31, self.at.y + count, salt);
        Vec2::from_angle(TAU * (particle as f32 + chance(0)) / count as f32)
            * (0.45 + 0.55 * chance(1))
    }

    pub fn ring(&self, canvas: &mut Canvas, reach: f32, color: Color) {
        let ring = Sprite::new(Art::Ring, self.centre, (self.side * 2.0).min(160.0)).tinted(color);
        canvas.put(
            ring.scaled(self.side * (0.8 + reach * self.spread()) / ring.side)
                .faded((1.0 - self.time * 2.0) * 0.8),
        );
    }

    /// Draws particles that fly outward and fall.
    pub fn spray(&self, canvas: &mut Canvas, art: Art, count: i32, reach: f32, colors: &[Color]) {
        let time = if self.reduced_motion { 0.3 } else { self.time };
        for (particle, &color) in (0..count).zip(colors.iter().cycle()) {
            let direction = self.particle_direction(particle, count);
            let offset = (direction * self.spread() + vec2(0.0, 0.9 * time * (time - 0.6)))
                * reach
                * self.side;
            let sprite = Sprite::new(art, self.centre + offset, self.side * 0.2).tinted(color);
            canvas.put(
                sprite
                    .scaled(1.5 - direction.length() * 0.7 - time * 0.4)
                    .rotated(direction.x * 9.0 * time)
                    .faded(self.opacity()),
            );
        }
    }

    pub fn puffs(&self, canvas: &mut Canvas, count: i32, reach: f32) {
        for particle in 0..count {
            let centre = self.centre
                + self.particle_direction(particle, count)
                    * vec2(1.0, 0.6)
                    * reach
                    * self.side
                    * self.spread();
            let puff = Sprite::new(Art::Puff, centre, self.side * reach * 0.9)
                .tinted(canvas.theme.faint_text);
            canvas.put(puff.scaled(0.5 + 0.6 * self.spread()).faded(0.45 * (1.0 - self.time)));
        }
    }

    /// Draws a sprite that grows quickly and soon fades.
    pub fn pop(&self, canvas: &mut Canvas, art: Art, reach: f32) {
        let size = if self.reduced_motion { 0.8 } else { (0.5 + self.time * 8.0).min(1.0) };
        canvas.put(
            Sprite::new(art, self.centre, self.side * reach)
                .scaled(size)
                .faded(2.2 - self.time * 5.0),
        );
    }

    pub fn label(&self, canvas: &mut Canvas, text: &str, font: Font, color: Color, rise: f32) {
        let centre =
            self.centre - vec2(0.0, self.side.min(50.0) * rise * (0.5 + 0.7 * self.spread()));
        canvas.tag(centre, text, font, color, self.opacity());
    }
}
