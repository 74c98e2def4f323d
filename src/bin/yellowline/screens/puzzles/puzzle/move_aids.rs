//! The puzzle screen's aids for the present position: marks on deadly moves, and move previews.

use crate::draw::board::{MovePreviews, Projection, plans_of};
use crate::draw::paint::{Art, Canvas, Sprite};
use crate::ui::Context;
use yellowline::rules::{Event, Game, Outcome, Plan, Pos, Predator, Tile};

/// The danger marks and move previews of one position. They are made anew after each turn or undo.
pub struct MoveAids {
    pub move_previews: MovePreviews,
    /// The tiles on which the prey would be caught this turn.
    deadly: Vec<Pos>,
}

/// The tile that the prey stands on after `turn`.
fn destination(game: &Game, turn: Event) -> Pos {
    turn.destination(game.board().prey())
}

/// The turn that ends on `tile`.
pub fn turn_to(game: &Game, tile: Pos) -> Option<Event> {
    Event::ALL.into_iter().find(|&turn| destination(game, turn) == tile)
}

/// The plans that a move to `tile` would cause, before the predators step.
pub fn preview(game: &Game, tile: Pos) -> Option<Vec<Plan>> {
    let turn = turn_to(game, tile).filter(|&turn| turn != Event::Tick)?;
    let mut game = game.clone();
    game.apply(turn).ok()?;
    Some(plans_of(&game))
}

impl MoveAids {
    pub fn new(game: &Game, shows_danger_marks: bool) -> Self {
        // Trying a turn can mean a search of the whole board, so it is tried only where a predator
        // could strike.
        let is_near =
            |it: &Predator, tile| it.at().chebyshev_distance(tile) <= 1 || it.wind_up() == Some(1);
        let is_threatened = |tile| game.board().predators().iter().any(|it| is_near(it, tile));
        let catches =
            |turn| game.clone().turn(turn).is_ok_and(|did| did.outcome == Outcome::Caught);
        let deadly = Event::ALL
            .into_iter()
            .filter(|&turn| is_threatened(destination(game, turn)) && catches(turn));
        let deadly: Vec<Pos> = deadly.map(|turn| destination(game, turn)).collect();
        Self {
            // A deadly move needs no preview, since its mark says all that matters.
            move_previews: MovePreviews::of(game, |way| {
                shows_danger_marks && deadly.contains(&destination(game, Event::Move(way)))
            }),
            deadly,
        }
    }

    /// The tiles to mark as deadly.
    pub fn danger_marks(&self, cx: &Context) -> &[Pos] {
        if cx.store.settings.danger_marks { &self.deadly } else { &[] }
    }

    /// Draws claws on the deadly tiles.
    pub fn draw(&self, canvas: &mut Canvas, projection: &Projection, game: &Game, cx: &Context) {
        let claws = |&tile| {
            let (centre, prey) = (projection.centre(tile), projection.centre(game.board().prey()));
            // On a crate the claws move toward the prey, since the danger is in the push.
            match game.board().terrain().get(tile) {
                Tile::Crate => {
                    Sprite::new(Art::Claws, centre.lerp(prey, 0.3), projection.tile * 0.4)
                }
                _ => Sprite::new(Art::Claws, centre, projection.tile),
            }
        };
        canvas.put_batched(self.danger_marks(cx).iter().map(claws));
    }
}
