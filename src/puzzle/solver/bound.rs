//! A lower bound on the turns that a win still needs.

use super::meter::{Meter, Spent};
use super::tours::{Distance, Stops, Tours};
use super::{Budget, cost};
use crate::job::{self, Watch};
use crate::rules::{Game, Grid, Pos, Tile, Walk};
use std::sync::Arc;

/// The tiles that are measured between two pauses.
const TILES_AT_ONCE: usize = 1 << 16;

/// The fewest moves in which the prey could win if only walls were in its way.
///
/// It is the shortest tour of the berries that ends on an exit. Where berries are many, the tour
/// takes in only some far-flung ones, its *stops*, and each berry still counts for a turn.
///
/// A turn changes it by at most 1, so A* may close a position the first time that it gets there.
///
/// ```
/// use yellowline::level::Level;
/// use yellowline::puzzle::Bound;
/// use yellowline::rules::Game;
///
/// let game = Game::new(&"*.@>.*".parse::<Level>()?.setup);
/// assert_eq!(Bound::new(&game).map(|bound| bound.turns_left(&game)), Some(9));
/// # Ok::<(), yellowline::level::TextError>(())
/// ```
pub struct Bound {
    width: usize,
    stops: Vec<Pos>,
    /// For each tile in reading order, its distance to each stop and then to the finish.
    distances: Vec<Distance>,
    tours: Tours,
}

impl Bound {
    /// A search starts with no more stops than this, whose tours take a fraction of a millisecond.
    pub(super) const FIRST_STOPS: usize = 12;
    /// Each stop doubles the table of tours, which at this many is 42 MiB.
    pub(super) const MOST_STOPS: usize = 20;

    /// The bound that [`solve`](super::solve) starts with, for `game` and all that follows from it.
    /// `None` if walls alone rule out a win.
    pub fn new(game: &Game) -> Option<Self> {
        let (budget, watch) = (Budget::default(), Watch::default());
        let stops = Self::affordable_stops(game, budget, Self::FIRST_STOPS);
        job::complete(Self::measure(game, stops, &mut Meter::new(budget, &watch)))
            .expect("the budget affords it")
    }

    /// No win from `game` takes fewer turns than this.
    pub fn turns_left(&self, game: &Game) -> usize {
        self.tour(game.board().prey(), self.stops_left(game)).max(game.berries())
    }

    /// How many stops, up to `most`, leave the greater part of `budget` for the search itself.
    pub(super) fn affordable_stops(game: &Game, budget: Budget, most: usize) -> usize {
        let grid = game.board().terrain().grid();
        let is_affordable = |&stops: &usize| {
            cost::bound_bytes(grid, stops) <= budget.bytes() / 3
                && cost::bound_work(grid, stops) <= budget.work / 4
        };
        (2..=game.berries().min(most)).rfind(is_affordable).unwrap_or(game.berries().min(1))
    }

    /// The bound with `count` of the berries as stops: at least one, if there are any.
    pub(super) async fn measure(
        game: &Game,
        count: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Self>, Spent> {
        let (prey, terrain) = (game.board().prey(), game.board().terrain());
        let grid = terrain.grid();
        let mut bound = Self {
            width: grid.width() as usize,
            stops: Vec::with_capacity(count),
            distances: vec![0; grid.area() * (count + 1)],
            tours: Tours::new(count),
        };
        // With no exit a game ends wherever the last berry is, so the finish is 0 from everywhere.
        if game.has_exit() {
            let walk = walk_from(grid, grid.find(Tile::Exit)).await;
            if walk.to(prey).is_none() {
                return Ok(None);
            }
            bound.note(count, grid, &walk, meter).await;
        } else if game.berries() == 0 {
            return Ok(None);
        }
        let left = grid.find(Tile::Berry).filter(|&at| terrain.get(at) == Tile::Berry);
        let mut berries: Vec<_> = left.map(|at| Berry { at, from_stops: u32::MAX }).collect();
        for stop in 0..count {
            meter.rest().await?;
            let at = berries.iter().max_by_key(|it| it.from_stops).expect("one is no stop yet").at;
            let walk = walk_from(grid, [at]).await;
            for berry in &mut berries {
                let Some(moves) = walk.to(prey).and(walk.to(berry.at)) else { return Ok(None) };
                berry.from_stops = berry.from_stops.min(moves);
            }
            bound.stops.push(at);
            bound.note(stop, grid, &walk, meter).await;
        }
        let places: Vec<_> = bound.stops.iter().map(|&at| bound.place(at).to_vec()).collect();
        while !bound.tours.is_complete() {
            bound.tours.add_row(&places);
            meter.work += cost::row_work(count);
            meter.rest().await?;
        }
        Ok(Some(bound))
    }

    pub(super) fn stops_left(&self, game: &Game) -> Stops {
        let is_left = |&stop: &usize| game.board().terrain().get(self.stops[stop]) == Tile::Berry;
        (0..self.stops.len()).filter(is_left).collect()
    }

    /// The moves from `at` to the finish by way of `stops`.
    #[inline]
    pub(super) fn tour(&self, at: Pos, stops: Stops) -> usize {
        self.tours.shortest(self.place(at), stops).into()
    }

    #[inline]
    fn place(&self, at: Pos) -> &[Distance] {
        let landmarks = self.stops.len() + 1;
        &self.distances[(at.y as usize * self.width + at.x as usize) * landmarks..][..landmarks]
    }

    async fn note(&mut self, landmark: usize, grid: &Grid, walk: &Walk, meter: &mut Meter<'_>) {
        let (landmarks, mut places) = (self.distances.len() / grid.area(), grid.places());
        for (index, part) in self.distances.chunks_mut(TILES_AT_ONCE * landmarks).enumerate() {
            if index > 0 {
                job::pause().await;
            }
            for (place, at) in part.chunks_exact_mut(landmarks).zip(&mut places) {
                let moves = walk.to(at).and_then(|moves| moves.try_into().ok());
                place[landmark] = moves.unwrap_or(Distance::MAX);
            }
        }
        meter.work += cost::walk_work(grid);
    }
}

async fn walk_from(grid: &Arc<Grid>, sources: impl IntoIterator<Item = Pos>) -> Walk {
    let mut walk = Walk::begin(grid, sources);
    while walk.spread(TILES_AT_ONCE, |_| true) {
        job::pause().await;
    }
    walk
}

/// A berry that may yet be made a stop.
struct Berry {
    at: Pos,
    /// The moves to the nearest stop so far.
    from_stops: u32,
}
