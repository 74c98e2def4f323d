//! Draws one creature, the prey or a predator, from its body, face and ears. Each kind has a shape
//! of its own, so that nobody has to tell them apart by colour alone.

use crate::draw::paint::{Art, Canvas, Color, Sprite, Theme};
use glam::{Vec2, vec2};
use yellowline::rules::Kind;

/// The body and colour of one kind of creature.
#[derive(Clone, Copy)]
pub struct Appearance {
    pub body: Art,
    pub color: Color,
    /// How far down the body its eyes are, in tiles.
    eyes: f32,
}

pub const PREY: Appearance =
    Appearance { body: Art::Prey, color: Color::hex(0x56B4E9), eyes: 0.02 };
/// The appearance of a predator that a bot plays in the lab.
pub const BOT_PREDATOR: Appearance =
    Appearance { body: Art::Bot, color: Color::hex(0x3FE0E8), eyes: -0.02 };

impl Appearance {
    pub fn of(kind: Kind) -> Self {
        let (body, color, eyes) = match kind {
            Kind::Line => (Art::Line, 0xEE7722, -0.03),
            Kind::Simple => (Art::Simple, 0x3DC48F, -0.06),
            Kind::Interceptor => (Art::Interceptor, 0xE4E0D6, 0.05),
            Kind::Tracker => (Art::Tracker, 0xA08AF5, -0.05),
            Kind::Charger => (Art::Charger, 0xF564F0, -0.07),
        };
        Self { body, color: Color::hex(color), eyes }
    }

    /// The creature's colour for thin lines. They have no outline, so on a light floor they need a
    /// darker shade.
    pub fn line_color(self, theme: &Theme) -> Color {
        if theme.is_dark { self.color } else { self.color.shade().shade() }
    }
}

/// A facial expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    /// The prey at ease, or a predator on the hunt.
    Usual,
    /// A catch is near.
    Tense,
    /// At the exit, or on the prey.
    Glad,
    /// At a wall, or caught.
    Dazed,
    /// About to fall or crash.
    Shocked,
    /// The prey has got away, or is out of sight.
    Beaten,
}

/// A creature in one pose, ready to be drawn.
#[derive(Clone, Copy)]
pub struct Creature {
    pub appearance: Appearance,
    pub mood: Mood,
    /// Where the creature stands on the canvas.
    pub centre: Vec2,
    /// Its size, as the side of the tile that it would fill.
    pub side: f32,
    /// The direction in which it looks. Its length is at most 1.
    pub gaze: Vec2,
    /// Its height above the ground, as a fraction of `side`.
    pub lift: f32,
    pub stretch: Vec2,
    pub lean: f32,
    pub opacity: f32,
}

impl Creature {
    pub fn new(appearance: Appearance, centre: Vec2, side: f32) -> Self {
        Self {
            appearance,
            mood: Mood::Usual,
            centre,
            side,
            gaze: Vec2::ZERO,
            lift: 0.0,
            stretch: Vec2::ONE,
            lean: 0.0,
            opacity: 1.0,
        }
    }

    /// A faint, small copy, which shows where a creature will be.
    pub fn ghost(appearance: Appearance, mood: Mood, centre: Vec2, tile: f32) -> Self {
        Self { mood, opacity: 0.62, ..Self::new(appearance, centre, tile * 0.58) }
    }

    pub fn shadow(&self) -> Sprite {
        Sprite::new(Art::Shadow, self.centre, self.side).faded(self.opacity)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.sprites().for_each(|sprite| canvas.put(sprite));
    }

    /// The creature's sprites, from the back to the front.
    pub fn sprites(&self) -> impl Iterator<Item = Sprite> + use<> {
        let Self {
            appearance: Appearance { body, color, eyes }, mood, gaze, side, stretch, ..
        } = *self;
        let is_prey = body == Art::Prey;
        // A squashed creature keeps its feet on the ground.
        let centre = self.centre
            + vec2(0.0, 0.4 * (1.0 - stretch.y.min(stretch.y / stretch.x)) - self.lift) * side;
        let body = Sprite { stretch, ..Sprite::new(body.colored(color), centre, side) }
            .rotated(self.lean)
            .faded(self.opacity);
        let (face, pupils, droop) = match (is_prey, mood) {
            (true, Mood::Usual) => (Art::Calm, Some(Art::RoundPupils), 0.16),
            (true, Mood::Tense | Mood::Shocked) => (Art::Afraid, Some(Art::SmallPupils), 0.62),
            (true, Mood::Glad) => (Art::Glad, None, 0.28),
            (true, Mood::Dazed | Mood::Beaten) => (Art::KnockedOut, None, 1.35),
            (false, Mood::Usual) => (Art::Hunting, Some(Art::SmallPupils), 0.0),
            (false, Mood::Tense) => (Art::Hungry, Some(Art::SmallPupils), 0.0),
            (false, Mood::Glad) => (Art::Smug, None, 0.0),
            (false, Mood::Dazed) => (Art::Dazed, None, 0.0),
            (false, Mood::Beaten) => (Art::Sulking, None, 0.0),
            (false, Mood::Shocked) => (Art::Shocked, None, 0.0),
        };
        // The ears trail behind a lean.
        let ear = |ear_side: f32| {
            body.part(Art::Ear.colored(color), vec2(ear_side * 0.14, -0.19))
                .rotated(ear_side * (droop + self.lift * 2.0) - self.lean * 2.6)
        };
        let ears = [-1.0, 1.0].map(|ear_side| is_prey.then(|| ear(ear_side)));
        let face_at = vec2(0.0, eyes) + gaze * if is_prey { 0.015 } else { 0.04 };
        let pupils_at = face_at
            + if is_prey { gaze * 0.042 } else { vec2(0.0, 0.025) + gaze * vec2(0.04, 0.02) };
        let features = [
            Some(body),
            Some(body.part(face.colored(color), face_at)),
            pupils.map(|it| body.part(it.into(), pupils_at)),
        ];
        ears.into_iter().chain(features).flatten()
    }
}
