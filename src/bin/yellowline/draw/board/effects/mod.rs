//! Visual effects: short animations for what has just happened, and screen shake.
//!
//! This file lists the effects and plays them. Each is drawn from the parts in `burst.rs`.

mod burst;

use super::{Appearance, BERRY, Creature, DOT, Mood, PREY, Projection, with_separators};
use crate::draw::paint::{Art, Canvas, Color, Font, Sprite};
use burst::Burst;
use glam::{Vec2, vec2};
use std::f32::consts::PI;
use yellowline::rules::{Kind, Pos};

const MAX_AT_ONCE: usize = 32;

/// The phases of a predator's fall, in seconds: it runs to the pit, hangs over it, and drops.
const APPROACH_TIME: f32 = 0.1;
const TEETER_TIME: f32 = 0.3;
const DROP_TIME: f32 = 0.3;
/// Two predators that crash stay squashed for this long before they burst.
const SQUASH_TIME: f32 = 0.14;

/// A kind of short animation on one tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    /// Dust, kicked up by a step or by running into a wall.
    Dust,
    Berry,
    /// A predator crashes or is flattened. The tile is where it came from.
    Crash(Kind, Pos),
    /// A predator falls into a pit. The tile is where it came from.
    Fall(Kind, Pos),
    NearMiss,
    Capture,
    Win,
    Points(u32),
    /// The note that points were earned while moving, which explains why they are few.
    ScoredWhileMoving,
    /// The new multiplier, after a berry.
    Multiplier(u32),
    /// The new multiplier, after a near miss.
    NearMissBonus(u32),
}

impl Effect {
    /// How long the effect lasts.
    fn seconds(self) -> f32 {
        match self {
            Self::Dust => 0.35,
            Self::Berry | Self::NearMiss => 0.6,
            Self::Capture => 0.85,
            Self::Points(_)
            | Self::ScoredWhileMoving
            | Self::Multiplier(_)
            | Self::NearMissBonus(_) => 1.1,
            Self::Crash(..) | Self::Fall(..) => 1.25,
            Self::Win => 1.5,
        }
    }

    /// The seconds until the effect's impact, and how far that shakes the board.
    fn impact(self) -> (f32, f32) {
        match self {
            Self::Crash(..) => (APPROACH_TIME + SQUASH_TIME, 6.0),
            Self::Fall(..) => (APPROACH_TIME + TEETER_TIME + DROP_TIME, 4.0),
            Self::Capture => (0.04, 7.0),
            Self::NearMiss | Self::Win => (0.0, 2.0),
            _ => (0.0, 0.0),
        }
    }
}

/// An effect that is playing on the tile `at`.
struct ActiveEffect {
    effect: Effect,
    at: Pos,
    /// The seconds since the effect began. It is negative while the effect is delayed.
    age: f32,
}

/// The effects that are playing.
#[derive(Default)]
pub struct Effects {
    active: Vec<ActiveEffect>,
    /// With reduced motion, an effect is a still mark that fades.
    reduced_motion: bool,
}

impl Effects {
    /// Starts `effect` after `delay`, and returns whether it is new. It is not new if it is already
    /// playing on that tile. A capture or a near miss is not new if one is playing anywhere, so
    /// that a held key cannot make the board flash.
    pub fn add(&mut self, effect: Effect, at: Pos, delay: f32) -> bool {
        let is_single = matches!(effect, Effect::Capture | Effect::NearMiss);
        let is_new =
            !self.active.iter().any(|old| old.effect == effect && (old.at == at || is_single));
        if let Effect::NearMissBonus(_) = effect {
            // Only the latest multiplier is shown.
            self.active.retain(|old| !matches!(old.effect, Effect::NearMissBonus(_)));
        }
        let limit = if effect == Effect::Dust { MAX_AT_ONCE / 3 } else { MAX_AT_ONCE };
        if is_new && self.active.len() < limit {
            self.active.push(ActiveEffect { effect, at, age: -delay });
        }
        is_new
    }

    /// Starts a puff of dust on each of `tiles`, up to the limit on effects.
    pub fn add_dust_trail(&mut self, tiles: impl Iterator<Item = Pos>, delay: f32) {
        tiles.take(MAX_AT_ONCE).for_each(|tile| _ = self.add(Effect::Dust, tile, delay));
    }

    /// Points that are earned on one tile at one time show as their sum.
    pub fn add_points(&mut self, points: u32, at: Pos) {
        let mut fresh = self.active.iter_mut().filter(|it| it.at == at && it.age == 0.0);
        match fresh
            .find_map(|it| if let Effect::Points(sum) = &mut it.effect { Some(sum) } else { None })
        {
            Some(sum) => *sum = sum.saturating_add(points),
            None => self.active.push(ActiveEffect { effect: Effect::Points(points), at, age: 0.0 }),
        }
    }

    /// Advances the effects. Returns whether any is still playing.
    pub fn advance(&mut self, seconds: f32, reduced_motion: bool) -> bool {
        self.reduced_motion = reduced_motion;
        self.active.iter_mut().for_each(|it| it.age += seconds);
        self.active.retain(|it| it.age < it.effect.seconds());
        !self.active.is_empty()
    }

    /// How far the board is shaken from its place.
    pub fn shake(&self) -> Vec2 {
        let shake_of = |ActiveEffect { effect, age, .. }: &ActiveEffect| {
            let (hit, strength) = effect.impact();
            let left = if *age < hit || self.reduced_motion {
                0.0
            } else {
                (1.0 - (age - hit) / 0.28).max(0.0)
            };
            vec2((age * 71.0).sin(), (age * 53.0).cos()) * strength * left * left
        };
        self.active.iter().map(shake_of).sum::<Vec2>().clamp_length_max(8.0)
    }

    /// Draws the effects. Creatures in them are as large as a tile of `side`.
    pub fn draw(&self, canvas: &mut Canvas, projection: &Projection, side: f32) {
        for &ActiveEffect { effect, at, age } in &self.active {
            let (hit, _) = effect.impact();
            let time = ((age - hit) / (effect.seconds() - hit)).min(1.0);
            let burst = Burst {
                at,
                centre: projection.centre(at),
                side,
                time,
                reduced_motion: self.reduced_motion,
            };
            let lost = |kind, from| {
                let run =
                    if self.reduced_motion { 1.0 } else { (age / APPROACH_TIME).clamp(0.0, 1.0) };
                let centre = projection.centre(from).lerp(
                    burst.centre,
                    run * if matches!(effect, Effect::Crash(..)) { 0.72 } else { 1.0 },
                );
                Creature {
                    mood: Mood::Shocked,
                    ..Creature::new(Appearance::of(kind), centre, side)
                }
            };
            match effect {
                Effect::Crash(kind, from) if time < 0.0 => {
                    let squash = if self.reduced_motion {
                        0.0
                    } else {
                        ((age - APPROACH_TIME) / SQUASH_TIME).clamp(0.0, 1.0) * 0.3
                    };
                    Creature { stretch: vec2(1.0 - squash, 1.0 + squash), ..lost(kind, from) }
                        .draw(canvas);
                }
                Effect::Fall(kind, from) if time < 0.0 => {
                    canvas.put(Sprite::new(Art::Pit, burst.centre, projection.tile));
                    self.falling(lost(kind, from), age).draw(canvas);
                }
                _ if time < 0.0 => {}
                Effect::Dust if self.reduced_motion => {}
                Effect::Dust => Burst { centre: burst.centre + vec2(0.0, side * 0.3), ..burst }
                    .puffs(canvas, 2, 0.22),
                Effect::Berry => {
                    burst.spray(canvas, Art::Disc, 7, 0.9, &[BERRY]);
                    burst.spray(canvas, Art::Sparkle, 3, 0.7, &[Color::WHITE]);
                }
                Effect::Crash(kind, from) => {
                    canvas.put(
                        Sprite::new(Art::Scorch, burst.centre, side).faded(0.3 * burst.opacity()),
                    );
                    burst.puffs(canvas, 5, 0.7);
                    burst.pop(canvas, Art::Crashes, 1.5);
                    Burst { at: from, ..burst }.spray(
                        canvas,
                        Art::Shard,
                        9,
                        1.9,
                        &[Appearance::of(kind).color],
                    );
                }
                Effect::Fall(kind, _) => {
                    burst.puffs(canvas, 6, 0.6);
                    burst.spray(
                        canvas,
                        Art::Shard,
                        5,
                        1.0,
                        &[Color::hex(0xB98553), Appearance::of(kind).color],
                    );
                }
                Effect::NearMiss => {
                    burst.ring(canvas, 1.1, PREY.color);
                    burst.spray(canvas, Art::Sparkle, 4, 1.0, &[Color::WHITE]);
                }
                Effect::Capture => {
                    burst.ring(canvas, 2.6, canvas.theme.bad);
                    burst.spray(canvas, Art::Puff, 8, 1.6, &[PREY.color, Color::WHITE]);
                }
                Effect::Win => {
                    burst.ring(canvas, 2.4, canvas.theme.good);
                    burst.spray(canvas, Art::Star, 12, 2.2, &[DOT]);
                    burst.spray(
                        canvas,
                        Art::Shard,
                        26,
                        3.0,
                        &[BERRY, PREY.color, canvas.theme.good],
                    );
                }
                Effect::Points(points) => burst.label(
                    canvas,
                    &format!("+{}", with_separators(points)),
                    Font::TITLE,
                    canvas.theme.gold,
                    1.0,
                ),
                Effect::ScoredWhileMoving => {
                    burst.label(canvas, "on the run", Font::SMALL.bold(), canvas.theme.text, -0.5)
                }
                Effect::NearMissBonus(times) => burst.label(
                    canvas,
                    &format!("Near miss ×{times}"),
                    Font::BODY.bold(),
                    BERRY,
                    -0.6,
                ),
                Effect::Multiplier(times) => {
                    burst.label(canvas, &format!("×{times}"), Font::BODY.bold(), BERRY, 0.6)
                }
            }
        }
    }

    /// The pose of a falling predator: it hangs over the pit for a moment, and then spins down into
    /// it.
    fn falling(&self, creature: Creature, age: f32) -> Creature {
        let teeter = ((age - APPROACH_TIME) / TEETER_TIME).clamp(0.0, 1.0);
        let drop = ((age - APPROACH_TIME - TEETER_TIME) / DROP_TIME).max(0.0).powi(2);
        let fading = Creature { opacity: 1.0 - drop * drop, ..creature };
        if self.reduced_motion {
            return fading;
        }
        let lean = 0.25 * (teeter * 3.0 * PI).sin() + 3.0 * drop;
        Creature {
            lift: 0.14 * (teeter * PI).sin() - 0.12 * drop,
            lean,
            stretch: Vec2::splat(1.0 - 0.85 * drop),
            ..fading
        }
    }
}
