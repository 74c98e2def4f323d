//! Move previews: where each predator would step after each possible move of the prey.
//!
//! A plan's large dot is where its predator steps if the prey waits. If some move would send the
//! predator to another tile, that move's arrow key is drawn on that tile. The key has the prey's
//! colour and ears, to show that it is the prey's move.

use super::{Appearance, Creature, Mood, PREY, Projection, tile_centre, unit_vector};
use crate::draw::paint::{Art, Canvas, Font, Sprite};
use glam::{Vec2, vec2};
use std::collections::BTreeMap;
use yellowline::rules::{Direction, Event, Fate, Game, Happening, Kind, Pos, Tile, Timing};

/// Previews are left out on tiles smaller than this, where their arrows could not be read.
const MIN_TILE_SIDE: f32 = 24.0;
/// With trackers, each move that is tried searches the board. On a larger board than this the delay
/// would be felt, so there are no previews.
const MAX_PATHFINDING_AREA: usize = 512 * 512;

/// The moves that send one predator to one tile, which may be its own.
struct MovePreview {
    kind: Kind,
    from: Pos,
    to: Pos,
    /// Whether the predator crashes or is flattened there, after every one of these moves.
    is_destroyed: bool,
    moves: Vec<Direction>,
}

/// The move previews of one position.
#[derive(Default)]
pub struct MovePreviews(Vec<MovePreview>);

/// Where a predator is after a turn.
#[derive(Clone, Copy, PartialEq)]
struct TurnResult {
    at: Pos,
    is_destroyed: bool,
}

/// The result of `turn` for each predator, in order. Empty if the turn is refused, or ends the game
/// before its tick.
fn turn_results(game: &Game, turn: Event) -> Vec<TurnResult> {
    let mut turn_results = BTreeMap::new();
    _ = game.clone().observe(turn, Timing::Turns, |happening| match happening {
        Happening::Stepped { id, to: at, .. }
        | Happening::Dashed { id, to: at, .. }
        | Happening::Locked { id, at, .. }
        | Happening::WoundUp { id, at, .. }
        | Happening::Stopped { id, at, .. } => {
            _ = turn_results.insert(id, TurnResult { at, is_destroyed: false })
        }
        Happening::Lost { id, at, fate, .. } => {
            _ = turn_results.insert(id, TurnResult { at, is_destroyed: fate != Fate::Pit })
        }
        _ => {}
    });
    turn_results.into_values().collect()
}

impl MovePreviews {
    /// The previews for `game`, without the moves that are `is_left_out`.
    pub fn of(game: &Game, is_left_out: impl Fn(Direction) -> bool) -> Self {
        let (predators, grid) = (game.board().predators(), game.board().terrain().grid());
        if grid.area() > MAX_PATHFINDING_AREA
            && predators.iter().any(|it| it.kind().uses_pathfinder())
        {
            return Self::default();
        }
        let (after_wait, mut previews) = (turn_results(game, Event::Tick), BTreeMap::new());
        for direction in Direction::ALL.into_iter().filter(|&direction| !is_left_out(direction)) {
            let after =
                predators.iter().zip(turn_results(game, Event::Move(direction))).zip(&after_wait);
            for ((predator, TurnResult { at: to, is_destroyed }), after_wait) in after {
                let (kind, from, moves) = (predator.kind(), predator.at(), Vec::new());
                // The plan already shows where a dash ends if the prey steps aside.
                let is_plain_dash = predator.motion().is_dash()
                    && (to == predator.path().end() || game.board().terrain().get(to) == Tile::Pit);
                if to != after_wait.at && !is_plain_dash {
                    let new = MovePreview { kind, from, to, is_destroyed, moves };
                    let preview = previews.entry((from, to)).or_insert(new);
                    preview.is_destroyed &= is_destroyed;
                    preview.moves.push(direction);
                }
            }
        }
        Self(previews.into_values().collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Draws a ghost of each predator at its arrow keys, and a dashed line to it. Call this before
    /// the creatures are drawn.
    pub fn draw_ghosts(&self, canvas: &mut Canvas, projection: &Projection) {
        for preview in self.shown(projection) {
            let (from, to) = (projection.centre(preview.from), projection.place(preview.place()));
            let (color, width) = (
                Appearance::of(preview.kind).line_color(canvas.theme),
                (projection.tile * 0.03).max(1.5),
            );
            if preview.from != preview.to && projection.tile >= 2.0 * MIN_TILE_SIDE {
                let centre = projection.centre(preview.to);
                Creature {
                    opacity: 0.5,
                    ..Creature::ghost(
                        Appearance::of(preview.kind),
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

    /// Draws the arrow keys. Call this after the creatures are drawn.
    pub fn draw_arrows(&self, canvas: &mut Canvas, projection: &Projection) {
        let side = (projection.tile * 0.3).clamp(12.0, 27.0);
        let crashes = self.shown(projection).filter(|it| it.is_destroyed);
        canvas.put_batched(
            crashes.map(|it| {
                Sprite::new(Art::Crashes, projection.centre(it.to), projection.tile * 0.5)
            }),
        );
        let arrows = self.shown(projection).flat_map(|preview| {
            let (centre, count) = (projection.place(preview.place()), preview.moves.len() as f32);
            let row_direction = preview.row_direction();
            (0_u8..).zip(&preview.moves).flat_map(move |(index, &direction)| {
                let centre =
                    centre + row_direction * side * (f32::from(index) - (count - 1.0) / 2.0);
                let key = Sprite::new(Art::KeyEars.colored(PREY.color), centre, side);
                [
                    key,
                    key.part(Art::ArrowKey.colored(PREY.color), Vec2::ZERO)
                        .pointing(unit_vector(direction)),
                ]
            })
        });
        canvas.put_batched(arrows);
        // Without the word "if", a key would be read as the direction in which the predator goes.
        for preview in self.shown(projection).filter(|_| projection.tile >= 2.0 * MIN_TILE_SIDE) {
            let reach =
                (preview.row_direction() * preview.moves.len() as f32).max(Vec2::ONE) * side / 2.0;
            let direction =
                if preview.row_direction() == Vec2::X { Vec2::NEG_X } else { Vec2::NEG_Y };
            let centre = projection.place(preview.place()) + direction * (reach + 9.0);
            canvas.tag(centre, "if", Font::SMALL.bold(), canvas.theme.accent, 1.0);
        }
    }

    fn shown(&self, projection: &Projection) -> impl Iterator<Item = &MovePreview> {
        self.0.iter().filter(move |it| projection.tile >= MIN_TILE_SIDE && projection.shows(it.to))
    }
}

impl MovePreview {
    /// The direction in which its keys are lined up, which is across its dashed line.
    fn row_direction(&self) -> Vec2 {
        if self.from.y == self.to.y && self.from != self.to { Vec2::Y } else { Vec2::X }
    }

    /// Where its keys go, in tiles. They are shifted toward the predator, so that the middle of the
    /// tile stays free for a dot or a face.
    fn place(&self) -> Vec2 {
        let back = tile_centre(self.from) - tile_centre(self.to);
        let aside = if back.y == 0.0 { vec2(0.29, 0.0) } else { vec2(0.12, 0.29) };
        tile_centre(self.to) + if self.from == self.to { vec2(0.0, 0.46) } else { back * aside }
    }
}
