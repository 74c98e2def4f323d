//! Where each predator would step for each move of the prey.
//!
//! The large dot is where it steps if the prey waits. A move that sends it anywhere else gets its
//! arrow key there, in the prey's colour and with its ears, since it is the prey's move.

use super::{Creature, Looks, Mood, PREY, Projection, middle, unit};
use crate::paint::{Art, Canvas, Font, Sprite};
use glam::{Vec2, vec2};
use std::collections::BTreeMap;
use yellowline::rules::{Direction, Event, Game, Happening, Kind, Pos, Timing};

/// Arrows on smaller tiles could not be read.
const SMALLEST_TILE: f32 = 24.0;
/// With trackers, each move tried is a search of the board. On a larger one, that would be felt.
const MOST_SEARCHED: usize = 512 * 512;

/// The moves that send one predator to one tile, which may be its own.
struct Prospect {
    kind: Kind,
    from: Pos,
    to: Pos,
    moves: Vec<Direction>,
}

#[derive(Default)]
pub struct Prospects(Vec<Prospect>);

/// Where each predator stands after the tick of `turn`, in order. None, if it has no tick.
fn places_after(game: &Game, turn: Event) -> Vec<Pos> {
    let mut places = BTreeMap::new();
    _ = game.clone().observe(turn, Timing::Turns, |happening| {
        if let Happening::Stepped { id, to: at, .. }
        | Happening::Dashed { id, to: at, .. }
        | Happening::Locked { id, at, .. }
        | Happening::WoundUp { id, at, .. }
        | Happening::Stopped { id, at, .. } = happening
        {
            places.insert(id, at);
        }
    });
    places.into_values().collect()
}

impl Prospects {
    pub fn of(game: &Game, is_left_out: impl Fn(Direction) -> bool) -> Self {
        let (predators, grid) = (game.board().predators(), game.board().terrain().grid());
        if grid.area() > MOST_SEARCHED && predators.iter().any(|it| it.kind() == Kind::Tracker) {
            return Self::default();
        }
        let (usual, mut prospects) = (places_after(game, Event::Tick), BTreeMap::new());
        for way in Direction::ALL.into_iter().filter(|&way| !is_left_out(way)) {
            let places = places_after(game, Event::Move(way));
            for ((predator, to), _) in
                predators.iter().zip(places).zip(&usual).filter(|((_, to), usual)| to != *usual)
            {
                let (kind, from, moves) = (predator.kind(), predator.at(), Vec::new());
                prospects
                    .entry((from, to))
                    .or_insert(Prospect { kind, from, to, moves })
                    .moves
                    .push(way);
            }
        }
        Self(prospects.into_values().collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Goes under the creatures: the ghost of each predator at its arrows, and a dashed thread there.
    pub fn draw_threads(&self, canvas: &mut Canvas, projection: &Projection) {
        for prospect in self.shown(projection) {
            let (from, to) = (projection.centre(prospect.from), projection.place(prospect.place()));
            let (color, width) =
                (Looks::of(prospect.kind).thread(canvas.theme), (projection.tile * 0.03).max(1.5));
            if prospect.from != prospect.to && projection.tile >= 2.0 * SMALLEST_TILE {
                let centre = projection.centre(prospect.to);
                Creature {
                    opacity: 0.5,
                    ..Creature::ghost(
                        Looks::of(prospect.kind),
                        Mood::Usual,
                        centre + (centre - to) * 0.25,
                        projection.tile * 0.9,
                    )
                }
                .draw(canvas);
            }
            for dash in [0.4, 0.56, 0.72, 0.88] {
                canvas.stroke(from.lerp(to, dash), from.lerp(to, dash + 0.09), width, color);
            }
        }
    }

    pub fn draw_arrows(&self, canvas: &mut Canvas, projection: &Projection) {
        let side = (projection.tile * 0.3).clamp(12.0, 27.0);
        let arrows = self.shown(projection).flat_map(|prospect| {
            let (centre, count) = (projection.place(prospect.place()), prospect.moves.len() as f32);
            let along = prospect.along();
            (0_u8..).zip(&prospect.moves).flat_map(move |(index, &way)| {
                let centre = centre + along * side * (f32::from(index) - (count - 1.0) / 2.0);
                let key = Sprite::new(Art::KeyEars.inked(PREY.color), centre, side);
                [key, key.part(Art::ArrowKey.inked(PREY.color), Vec2::ZERO).pointing(unit(way))]
            })
        });
        canvas.put_sorted(arrows);
        // Without the word, a key is read as the way that the predator goes.
        for prospect in self.shown(projection).filter(|_| projection.tile >= 2.0 * SMALLEST_TILE) {
            let reach =
                (prospect.along() * prospect.moves.len() as f32).max(Vec2::ONE) * side / 2.0;
            let way = if prospect.along() == Vec2::X { Vec2::NEG_X } else { Vec2::NEG_Y };
            let centre = projection.place(prospect.place()) + way * (reach + 9.0);
            canvas.tag(centre, "if", Font::SMALL.bold(), canvas.theme.accent, 1.0);
        }
    }

    fn shown(&self, projection: &Projection) -> impl Iterator<Item = &Prospect> {
        self.0.iter().filter(move |it| projection.tile >= SMALLEST_TILE && projection.shows(it.to))
    }
}

impl Prospect {
    /// The way that its keys are lined up, which is across its thread.
    fn along(&self) -> Vec2 {
        if self.from.y == self.to.y && self.from != self.to { Vec2::Y } else { Vec2::X }
    }

    /// In tiles. Toward its owner, so that the middle stays free for a dot, or for the owner's face.
    fn place(&self) -> Vec2 {
        let back = middle(self.from) - middle(self.to);
        let aside = if back.y == 0.0 { vec2(0.29, 0.0) } else { vec2(0.12, 0.29) };
        middle(self.to) + if self.from == self.to { vec2(0.0, 0.46) } else { back * aside }
    }
}
