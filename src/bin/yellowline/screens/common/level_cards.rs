//! Levels as cards: a picture, a name, the par, and how the player has done.

use super::card_face::{CardFace, Medal};
use super::pars::Pars;
use crate::draw::board::{Biome, draw_thumbnail};
use crate::draw::paint::{Canvas, Font, Rect};
use crate::store::{IdentifiedLevel, PuzzleId};
use crate::ui::Context;
use rustc_hash::FxHashMap;
use yellowline::rules::{Cell, Game, Grid, Pos, Setup};

/// More tiles than a card could show.
const LONGEST_PICTURED_SIDE: i32 = 128;
const MOST_PICTURED_PREDATORS: usize = 128;
const LONGEST_NAME_IN_CAPTION: f32 = 400.0;

struct Thumbnail {
    game: Game,
    biome: Biome,
}

#[derive(Default)]
pub struct LevelCards {
    pub pars: Pars,
    /// Of the cards in sight.
    thumbnails: FxHashMap<PuzzleId, Thumbnail>,
}

impl LevelCards {
    /// Adds one picture in each frame, since the art of a whole new row takes several to rasterise.
    pub fn show(&mut self, in_sight: &[&IdentifiedLevel], cx: &mut Context) {
        self.thumbnails.retain(|id, _| in_sight.iter().any(|it| it.id == *id));
        let missing = in_sight.iter().find(|it| !self.thumbnails.contains_key(&it.id));
        let Some(IdentifiedLevel { level, id }) = missing else { return };
        let (game, biome) = (Game::new(&shrunk(&level.setup)), Biome::of(level));
        self.thumbnails.insert(id.clone(), Thumbnail { game, biome });
        cx.needs_frame = true;
    }

    pub fn medal(&self, id: &PuzzleId, cx: &Context) -> Option<Medal> {
        match cx.store.progress.best(id) {
            Some(best) if self.pars.par(id) == Some(best) => Some(Medal::InPar),
            Some(_) => Some(Medal::Solved),
            None => cx.store.positions.latest_in(id).map(|_| Medal::Begun),
        }
    }

    /// Its name, its par and the player's best.
    pub fn caption(&self, IdentifiedLevel { level, id }: &IdentifiedLevel, cx: &Context) -> String {
        let name = Font::BODY.fit(level.title(), LONGEST_NAME_IN_CAPTION);
        let best = cx.store.progress.best(id).map(|best| format!("your best {best}"));
        let parts = [Some(name), self.pars.describe(id), best];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        rect: Rect,
        IdentifiedLevel { level, id }: &IdentifiedLevel,
        number: Option<usize>,
        cx: &Context,
    ) {
        let parts = [number.map(|it| it.to_string()), self.pars.describe(id)];
        let detail = parts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        let face = CardFace { name: level.title(), detail: &detail, medal: self.medal(id, cx) };
        face.draw(canvas, rect, |canvas, picture| {
            if let Some(Thumbnail { game, biome }) = self.thumbnails.get(id) {
                canvas.cached_layer(picture, canvas.theme.panel, |canvas| {
                    draw_thumbnail(canvas, canvas.bounds.inset(4.0, 5.0), game, biome)
                });
            }
        });
    }
}

/// `setup` with only every so many rows and columns, so that no picture costs more than a small
/// one.
fn shrunk(setup: &Setup) -> Setup {
    let whole = setup.grid();
    let step = (whole.width().max(whole.height()) - 1) / LONGEST_PICTURED_SIDE + 1;
    let small = |at: Pos| Pos::new(at.x / step, at.y / step);
    let last = small(Pos::new(whole.width() - 1, whole.height() - 1));
    let mut grid = Grid::new(last.x + 1, last.y + 1);
    for at in grid.places().collect::<Vec<_>>() {
        grid.set(at, whole.get(Pos::new(at.x * step, at.y * step)));
    }
    let mut shrunk = Setup::new(grid, small(setup.prey()));
    for spawn in setup.spawns().iter().take(MOST_PICTURED_PREDATORS) {
        if small(spawn.at) != shrunk.prey() {
            shrunk.put(small(spawn.at), Cell::Predator(spawn.kind));
        }
    }
    shrunk
}
