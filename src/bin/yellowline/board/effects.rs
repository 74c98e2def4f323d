//! Short animations for what just happened.

use super::look::layers;
use super::{Projection, unit};
use crate::paint::{Align, Canvas, Color, Font, Form, Rect};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;
use std::time::Duration;
use yellowline::rules::{Cell, Direction, Kind, Pos};

const MOST_AT_ONCE: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Bump(Direction),
    Berry,
    Crash(Kind),
    Fall(Kind),
    Capture,
    Win,
    Points(u32),
}

impl Effect {
    fn duration(self) -> Duration {
        Duration::from_millis(match self {
            Self::Bump(_) | Self::Berry => 340,
            Self::Crash(_) | Self::Fall(_) => 450,
            Self::Capture | Self::Win | Self::Points(_) => 750,
        })
    }
}

struct Showing {
    effect: Effect,
    at: Pos,
    age: Duration,
}

#[derive(Default)]
pub struct Effects {
    playing: Vec<Showing>,
    /// With reduced motion, an effect is a still mark that fades.
    still: bool,
}

impl Effects {
    /// Starts `effect` and tells whether it is new. One that is playing there already is not, nor
    /// is a second capture anywhere: a held key must not make the board flash.
    pub fn add(&mut self, effect: Effect, at: Pos) -> bool {
        let is_same =
            |old: &Showing| old.effect == effect && (old.at == at || effect == Effect::Capture);
        let is_new = !self.playing.iter().any(is_same);
        if is_new && self.playing.len() < MOST_AT_ONCE {
            self.playing.push(Showing { effect, at, age: Duration::ZERO });
        }
        is_new
    }

    /// Points that are earned on one tile at one time show as their sum.
    pub fn add_points(&mut self, points: u32, at: Pos) {
        let mut fresh = self.playing.iter_mut().filter(|it| it.at == at && it.age.is_zero());
        match fresh
            .find_map(|it| if let Effect::Points(sum) = &mut it.effect { Some(sum) } else { None })
        {
            Some(sum) => *sum += points,
            None => self.playing.push(Showing {
                effect: Effect::Points(points),
                at,
                age: Duration::ZERO,
            }),
        }
    }

    /// Lets time pass, and tells whether anything is still playing.
    pub fn advance(&mut self, elapsed: Duration, reduced_motion: bool) -> bool {
        self.still = reduced_motion;
        self.playing.iter_mut().for_each(|playing| playing.age += elapsed);
        self.playing.retain(|playing| playing.age < playing.effect.duration());
        !self.playing.is_empty()
    }

    pub fn draw(&self, canvas: &mut Canvas, projection: &Projection) {
        let (theme, tile) = (canvas.theme, projection.tile.clamp(14.0, 48.0));
        for &Showing { effect, at, age } in &self.playing {
            let time = age.div_duration_f32(effect.duration());
            let spread = if self.still { 0.5 } else { 1.0 - (1.0 - time).powi(3) };
            let burst = Burst { centre: projection.centre(at), tile, spread, opacity: 1.0 - time };
            match effect {
                Effect::Bump(direction) => {
                    let way = unit(direction);
                    let size = way.perp().abs() * projection.tile.max(10.0) * 0.8 + way.abs() * 3.0;
                    let edge = Rect::around(burst.centre + way * projection.tile / 2.0, size);
                    canvas.fill(edge, theme.text.faded(burst.opacity));
                }
                Effect::Berry => burst.sparks(canvas, Form::Disc, 5, 0.8, theme.berry),
                Effect::Crash(kind) => {
                    burst.sparks(canvas, Form::Cross, 8, 1.4, theme.predator(kind))
                }
                Effect::Fall(kind) => {
                    let side = projection.tile.max(12.0) * (1.0 - spread * 0.8);
                    for layer in layers(Cell::Predator(kind), theme) {
                        canvas.shape(
                            layer.shape,
                            burst.centre,
                            side,
                            layer.color.faded(burst.opacity),
                        );
                    }
                    burst.ring(canvas, 1.0, theme.rim);
                }
                Effect::Capture => burst.ring(canvas, 3.0, theme.bad),
                Effect::Win => {
                    burst.ring(canvas, 2.0, theme.good);
                    burst.sparks(canvas, Form::Star, 10, 2.4, theme.good);
                }
                Effect::Points(points) => {
                    let centre = burst.centre - vec2(0.0, tile * (0.6 + spread));
                    let (rect, color) = (Rect::around(centre, vec2(90.0, 24.0)), theme.text);
                    let color = color.faded((burst.opacity * 2.0).min(1.0));
                    canvas.text(rect, Align::Centre, &format!("+{points}"), Font::TITLE, color);
                }
            }
        }
    }
}

/// Something that spreads from a tile and fades. Its `reach` is in tiles.
struct Burst {
    centre: Vec2,
    tile: f32,
    spread: f32,
    opacity: f32,
}

impl Burst {
    fn ring(&self, canvas: &mut Canvas, reach: f32, color: Color) {
        let side = self.tile * (1.0 + reach * self.spread);
        canvas.shape(Form::Disc.hollow(), self.centre, side, color.faded(self.opacity));
    }

    fn sparks(&self, canvas: &mut Canvas, form: Form, count: u8, reach: f32, color: Color) {
        for spark in 0..count {
            let way = Vec2::from_angle(TAU * (f32::from(spark) + 0.25) / f32::from(count));
            let centre = self.centre + way * self.tile * reach * self.spread;
            canvas.shape(form.solid(), centre, self.tile * 0.2 * reach, color.faded(self.opacity));
        }
    }
}
