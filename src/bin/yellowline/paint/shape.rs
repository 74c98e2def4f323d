//! Shapes, drawn from their distance to each pixel so that they are smooth at every size.

use super::Mask;
use glam::{Vec2, vec2};
use std::f32::consts::{PI, TAU};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    Disc,
    Diamond,
    Square,
    Triangle,
    Hexagon,
    Star,
    Cherries,
    Arrow,
    Cross,
    Check,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    form: Form,
    hollow: bool,
}

impl Form {
    pub const fn solid(self) -> Shape {
        Shape { form: self, hollow: false }
    }

    pub const fn hollow(self) -> Shape {
        Shape { form: self, hollow: true }
    }

    /// How far `point` lies outside the form, which fills the square from -1 to 1.
    fn distance(self, point: Vec2) -> f32 {
        let to_line = |x0, y0, x1, y1| to_segment(point, vec2(x0, y0), vec2(x1, y1));
        match self {
            Self::Disc => point.length() - 1.0,
            Self::Diamond => to_star(point, 4, 0.8, 0.8 * (PI / 4.0).cos()) - 0.2,
            Self::Square => {
                (point.abs() - 0.7).max(Vec2::ZERO).length()
                    + (point.abs().max_element() - 0.7).min(0.0)
                    - 0.3
            }
            Self::Triangle => to_star(point - vec2(0.0, 0.2), 3, 0.9, 0.45) - 0.22,
            Self::Hexagon => to_star(point, 6, 0.88, 0.88 * (PI / 6.0).cos()) - 0.12,
            Self::Star => to_star(point - vec2(0.0, 0.08), 5, 0.94, 0.44) - 0.08,
            Self::Cherries => {
                let fruit = vec2(point.x.abs(), point.y).distance(vec2(0.5, 0.42)) - 0.47;
                let stems = to_line(-0.5, 0.2, 0.2, -0.85).min(to_line(0.5, 0.2, 0.2, -0.85));
                fruit.min(stems - 0.08)
            }
            Self::Arrow => to_line(-0.3, -0.7, 0.4, 0.0).min(to_line(-0.3, 0.7, 0.4, 0.0)) - 0.24,
            Self::Cross => to_segment(point.abs(), Vec2::ZERO, Vec2::splat(0.75)) - 0.2,
            Self::Check => {
                to_line(-0.75, 0.1, -0.25, 0.6).min(to_line(-0.25, 0.6, 0.75, -0.55)) - 0.2
            }
        }
    }
}

impl Shape {
    /// The shape in a square of `side` pixels.
    pub fn mask(self, side: usize) -> Mask {
        let radius = side as f32 / 2.0;
        let outline = (side as f32 * 0.07).max((side as f32 * 0.18).clamp(1.0, 2.0));
        let cover = |index: usize| {
            let pixel = vec2((index % side) as f32, (index / side) as f32) + 0.5;
            let outside = self.form.distance(pixel / radius - 1.0) * radius;
            let outside = if self.hollow { outside.max(-outside - outline) } else { outside };
            ((0.5 - outside).clamp(0.0, 1.0) * 255.0).round() as u8
        };
        Mask { width: side, coverage: (0..side * side).map(cover).collect() }
    }
}

fn to_segment(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = (point - from).dot(to - from) / from.distance_squared(to);
    point.distance(from.lerp(to, along.clamp(0.0, 1.0)))
}

/// The signed distance to a star that points up. With no dent between its tips, it is a polygon.
fn to_star(point: Vec2, tips: u8, tip_radius: f32, dent_radius: f32) -> f32 {
    let sector = TAU / f32::from(tips);
    let angle = (point.x.atan2(-point.y) + sector / 2.0).rem_euclid(sector) - sector / 2.0;
    let folded = Vec2::from_angle(angle.abs()) * point.length();
    let (tip, dent) = (vec2(tip_radius, 0.0), Vec2::from_angle(sector / 2.0) * dent_radius);
    to_segment(folded, tip, dent).copysign((folded - tip).perp_dot(dent - tip))
}
