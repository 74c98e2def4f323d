//! Where each predator would step for each move of the prey.
//!
//! The large dot is where it steps if the prey waits. A move that sends it anywhere else gets its
//! arrow key there, in the prey's colour and with its ears, since it is the prey's move.

use super::{Creature, Looks, Mood, PREY, Projection, middle, unit};
use crate::paint::{Art, Canvas, Font, Sprite};
use glam::{Vec2, vec2};
use std::collections::BTreeMap;
use yellowline::rules::{Direction, Event, Fate, Game, Happening, Kind, Pos, Tile, Timing};

/// Arrows on smaller tiles could not be read.
const SMALLEST_TILE: f32 = 24.0;
/// With trackers, each move tried is a search of the board. On a larger one, that would be felt.
const MOST_SEARCHED: usize = 512 * 512;

/// The moves that send one predator to one tile, which may be its own.
struct Prospect {
    kind: Kind,
    from: Pos,
    to: Pos,
    /// Whether each of them makes it crash there, or be flattened.
    is_wrecked: bool,
    moves: Vec<Direction>,
}

#[derive(Default)]
pub struct Prospects(Vec<Prospect>);

/// How a predator comes out of a turn.
#[derive(Clone, Copy, PartialEq)]
struct Upshot {
    at: Pos,
    is_wrecked: bool,
}

/// One for each predator after the tick of `turn`, in order. None, if it has no tick.
fn upshots(game: &Game, turn: Event) -> Vec<Upshot> {
    let mut upshots = BTreeMap::new();
    _ = game.clone().observe(turn, Timing::Turns, |happening| match happening {
        Happening::Stepped { id, to: at, .. }
        | Happening::Dashed { id, to: at, .. }
        | Happening::Locked { id, at, .. }
        | Happening::WoundUp { id, at, .. }
        | Happening::Stopped { id, at, .. } => {
            _ = upshots.insert(id, Upshot { at, is_wrecked: false })
        }
        Happening::Lost { id, at, fate, .. } => {
            _ = upshots.insert(id, Upshot { at, is_wrecked: fate != Fate::Pit })
        }
        _ => {}
    });
    upshots.into_values().collect()
}

impl Prospects {
    pub fn of(game: &Game, is_left_out: impl Fn(Direction) -> bool) -> Self {
        let (predators, grid) = (game.board().predators(), game.board().terrain().grid());
        if grid.area() > MOST_SEARCHED && predators.iter().any(|it| it.kind().uses_pathfinder()) {
            return Self::default();
        }
        let (usual, mut prospects) = (upshots(game, Event::Tick), BTreeMap::new());
        for way in Direction::ALL.into_iter().filter(|&way| !is_left_out(way)) {
            let after = predators.iter().zip(upshots(game, Event::Move(way))).zip(&usual);
            for ((predator, Upshot { at: to, is_wrecked }), usual) in after {
                let (kind, from, moves) = (predator.kind(), predator.at(), Vec::new());
                // Where a dash ends with the prey out of its way shows already.
                let is_plain_dash = predator.motion().is_dash()
                    && (to == predator.path().end() || game.board().terrain().get(to) == Tile::Pit);
                if to != usual.at && !is_plain_dash {
                    let new = Prospect { kind, from, to, is_wrecked, moves };
                    let prospect = prospects.entry((from, to)).or_insert(new);
                    prospect.is_wrecked &= is_wrecked;
                    prospect.moves.push(way);
                }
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
        let wrecks = self.shown(projection).filter(|it| it.is_wrecked);
        canvas.put_sorted(
            wrecks.map(|it| {
                Sprite::new(Art::Crashes, projection.centre(it.to), projection.tile * 0.5)
            }),
        );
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
