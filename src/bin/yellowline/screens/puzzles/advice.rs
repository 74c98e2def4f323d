//! Help with the position in hand: danger marks and previews.

use crate::board::Prospects;
use crate::board::{Projection, plans_of};
use crate::context::Context;
use crate::paint::{Art, Canvas, Sprite};
use yellowline::rules::{Event, Game, Outcome, Plan, Pos, Predator, Tile};

/// All of it is about one position, so a turn or an undo replaces it whole.
pub struct Advice {
    pub prospects: Prospects,
    deadly: Vec<Pos>,
}

/// The tile that the prey stands on after `turn`.
fn landing(game: &Game, turn: Event) -> Pos {
    turn.landing(game.board().prey())
}

/// The turn that ends on `tile`.
pub fn turn_to(game: &Game, tile: Pos) -> Option<Event> {
    Event::ALL.into_iter().find(|&turn| landing(game, turn) == tile)
}

/// The plans that a move to `tile` would cause, before the predators step.
pub fn preview(game: &Game, tile: Pos) -> Option<Vec<Plan>> {
    let turn = turn_to(game, tile).filter(|&turn| turn != Event::Tick)?;
    let mut game = game.clone();
    game.apply(turn).ok()?;
    Some(plans_of(&game))
}

impl Advice {
    pub fn new(game: &Game, has_marks: bool) -> Self {
        // Trying a turn can mean a search of the whole board, so it is only tried where it matters.
        let is_near = |it: &Predator, tile| it.at().reach(tile) <= 1 || it.wind_up() == Some(1);
        let in_reach = |tile| game.board().predators().iter().any(|it| is_near(it, tile));
        let catches =
            |turn| game.clone().turn(turn).is_ok_and(|did| did.outcome == Outcome::Caught);
        let deadly =
            Event::ALL.into_iter().filter(|&turn| in_reach(landing(game, turn)) && catches(turn));
        let deadly: Vec<Pos> = deadly.map(|turn| landing(game, turn)).collect();
        Self {
            // Where a move is deadly, its mark says all that matters.
            prospects: Prospects::of(game, |way| {
                has_marks && deadly.contains(&landing(game, Event::Move(way)))
            }),
            deadly,
        }
    }

    /// The tiles to mark as deadly.
    pub fn marks(&self, cx: &Context) -> &[Pos] {
        if cx.store.settings.danger_marks { &self.deadly } else { &[] }
    }

    pub fn draw(&self, canvas: &mut Canvas, projection: &Projection, game: &Game, cx: &Context) {
        let claws = |&tile| {
            let (centre, prey) = (projection.centre(tile), projection.centre(game.board().prey()));
            // On a crate they are about the push, and not about where it stands.
            match game.board().terrain().get(tile) {
                Tile::Crate => {
                    Sprite::new(Art::Claws, centre.lerp(prey, 0.3), projection.tile * 0.4)
                }
                _ => Sprite::new(Art::Claws, centre, projection.tile),
            }
        };
        canvas.put_sorted(self.marks(cx).iter().map(claws));
    }
}
