//! Levels as cards: a picture, a name, the par, and how the player has done.

use super::card_view::{Badge, CardView};
use super::par_cache::ParCache;
use crate::draw::board::{Biome, draw_thumbnail};
use crate::draw::paint::{Canvas, Font, Rect};
use crate::store::{IdentifiedLevel, PuzzleId};
use crate::ui::Context;
use rustc_hash::FxHashMap;
use yellowline::rules::{Cell, Game, Grid, Pos, Setup};

/// A board with a longer side is downsampled, since a card could not show all its tiles.
const MAX_THUMBNAIL_SIDE: i32 = 128;
const MAX_THUMBNAIL_PREDATORS: usize = 128;
const MAX_CAPTION_NAME_WIDTH: f32 = 400.0;

struct Thumbnail {
    game: Game,
    biome: Biome,
}

/// Draws levels as cards, and caches what is slow to make for them: thumbnails and pars.
#[derive(Default)]
pub struct LevelCards {
    pub pars: ParCache,
    /// The thumbnails of the visible cards.
    thumbnails: FxHashMap<PuzzleId, Thumbnail>,
}

impl LevelCards {
    /// Keeps a thumbnail for each visible level. Only one is added in each frame, since rasterising
    /// the art of a whole new row at once would drop frames.
    pub fn update_thumbnails(&mut self, visible: &[&IdentifiedLevel], cx: &mut Context) {
        self.thumbnails.retain(|id, _| visible.iter().any(|it| it.id == *id));
        let missing = visible.iter().find(|it| !self.thumbnails.contains_key(&it.id));
        let Some(IdentifiedLevel { level, id }) = missing else { return };
        let (game, biome) = (Game::new(&downsampled(&level.setup)), Biome::of(level));
        self.thumbnails.insert(id.clone(), Thumbnail { game, biome });
        cx.needs_frame = true;
    }

    /// How far the player has come with the level, or `None` if it has not been begun.
    pub fn badge(&self, id: &PuzzleId, cx: &Context) -> Option<Badge> {
        match cx.store.progress.best(id) {
            Some(best) if self.pars.par(id) == Some(best) => Some(Badge::InPar),
            Some(_) => Some(Badge::Solved),
            None => cx.store.positions.latest_in(id).map(|_| Badge::Begun),
        }
    }

    /// The caption for a selected level: its name, its par and the player's best.
    pub fn caption(&self, IdentifiedLevel { level, id }: &IdentifiedLevel, cx: &Context) -> String {
        let name = Font::BODY.fit(level.title(), MAX_CAPTION_NAME_WIDTH);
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
        let card = CardView { name: level.title(), detail: &detail, badge: self.badge(id, cx) };
        card.draw(canvas, rect, |canvas, picture| {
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
fn downsampled(setup: &Setup) -> Setup {
    let whole = setup.grid();
    let step = (whole.width().max(whole.height()) - 1) / MAX_THUMBNAIL_SIDE + 1;
    let small = |at: Pos| Pos::new(at.x / step, at.y / step);
    let last = small(Pos::new(whole.width() - 1, whole.height() - 1));
    let mut grid = Grid::new(last.x + 1, last.y + 1);
    for at in grid.places().collect::<Vec<_>>() {
        grid.set(at, whole.get(Pos::new(at.x * step, at.y * step)));
    }
    let mut downsampled = Setup::new(grid, small(setup.prey()));
    for spawn in setup.spawns().iter().take(MAX_THUMBNAIL_PREDATORS) {
        if small(spawn.at) != downsampled.prey() {
            downsampled.put(small(spawn.at), Cell::Predator(spawn.kind));
        }
    }
    downsampled
}
