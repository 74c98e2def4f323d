//! The heuristic for A*: a lower bound on the turns that a win still needs.

use super::held_karp::{Distance, StopSet, TourTable};
use super::meter::{OutOfBudget, WorkMeter};
use super::{Budget, cost};
use crate::job::{self, Watch};
use crate::rules::{DistanceMap, Game, Grid, Pos, Tile};
use std::sync::Arc;

/// How many tiles are processed between two pauses.
const TILES_AT_ONCE: usize = 1 << 16;

/// The solver's heuristic: the fewest moves in which the prey could win if only walls were in its
/// way.
///
/// That is the shortest tour of the berries that ends on an exit, a travelling salesman problem. If
/// there are too many berries, the tour visits only some that lie far apart, its *stops*. The bound
/// is also never less than the number of berries.
///
/// It is admissible, since it never overestimates. It is also consistent, since a turn changes it
/// by at most 1, so A* never has to reopen a position.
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
    tours: TourTable,
}

impl Bound {
    /// A search starts with at most this many stops, whose table of tours takes under a
    /// millisecond.
    pub(super) const FIRST_STOPS: usize = 12;
    /// Each stop doubles the table of tours, which at this many is 42 MiB.
    pub(super) const MAX_STOPS: usize = 20;

    /// The bound that [`solve`](super::solve) starts with, for `game` and all that follows from it.
    /// `None` if walls alone rule out a win.
    pub fn new(game: &Game) -> Option<Self> {
        let (budget, progress) = (Budget::default(), Watch::default());
        let stops = Self::affordable_stops(game, budget, Self::FIRST_STOPS);
        job::complete(Self::measure(game, stops, &mut WorkMeter::new(budget, &progress)))
            .expect("the budget affords it")
    }

    /// No win from `game` takes fewer turns than this.
    pub fn turns_left(&self, game: &Game) -> usize {
        self.tour(game.board().prey(), self.stops_left(game)).max(game.berries())
    }

    /// How many stops, up to `max`, leave the greater part of `budget` for the search itself.
    pub(super) fn affordable_stops(game: &Game, budget: Budget, max: usize) -> usize {
        let grid = game.board().terrain().grid();
        let is_affordable = |&stops: &usize| {
            cost::bound_bytes(grid, stops) <= budget.bytes() / 3
                && cost::bound_work(grid, stops) <= budget.work / 4
        };
        (2..=game.berries().min(max)).rfind(is_affordable).unwrap_or(game.berries().min(1))
    }

    /// Computes the bound with `count` of the berries as stops, which must be at least one if there
    /// are any. Each stop is the berry farthest from the stops before it. `None` if walls alone
    /// rule out a win.
    pub(super) async fn measure(
        game: &Game,
        count: usize,
        meter: &mut WorkMeter<'_>,
    ) -> Result<Option<Self>, OutOfBudget> {
        let (prey, terrain) = (game.board().prey(), game.board().terrain());
        let grid = terrain.grid();
        let mut bound = Self {
            width: grid.width() as usize,
            stops: Vec::with_capacity(count),
            distances: vec![0; grid.area() * (count + 1)],
            tours: TourTable::new(count),
        };
        // With no exit a game ends wherever the last berry is, so the finish is 0 from everywhere.
        if game.has_exit() {
            let walk = distance_map(grid, grid.find(Tile::Exit)).await;
            if walk.to(prey).is_none() {
                return Ok(None);
            }
            bound.store_distances(count, grid, &walk, meter).await;
        } else if game.berries() == 0 {
            return Ok(None);
        }
        let left = grid.find(Tile::Berry).filter(|&at| terrain.get(at) == Tile::Berry);
        let mut berries: Vec<_> = left.map(|at| Berry { at, from_stops: u32::MAX }).collect();
        for stop in 0..count {
            meter.pause_if_due().await?;
            let at = berries.iter().max_by_key(|it| it.from_stops).expect("one is no stop yet").at;
            let walk = distance_map(grid, [at]).await;
            for berry in &mut berries {
                let Some(moves) = walk.to(prey).and(walk.to(berry.at)) else { return Ok(None) };
                berry.from_stops = berry.from_stops.min(moves);
            }
            bound.stops.push(at);
            bound.store_distances(stop, grid, &walk, meter).await;
        }
        let stop_distances: Vec<_> =
            bound.stops.iter().map(|&at| bound.distances_from(at).to_vec()).collect();
        while !bound.tours.is_complete() {
            bound.tours.add_row(&stop_distances);
            meter.work += cost::row_work(count);
            meter.pause_if_due().await?;
        }
        Ok(Some(bound))
    }

    /// The stops whose berries are still there.
    pub(super) fn stops_left(&self, game: &Game) -> StopSet {
        let is_left = |&stop: &usize| game.board().terrain().get(self.stops[stop]) == Tile::Berry;
        (0..self.stops.len()).filter(is_left).collect()
    }

    /// The moves from `at` to the finish by way of `stops`.
    #[inline]
    pub(super) fn tour(&self, at: Pos, stops: StopSet) -> usize {
        self.tours.shortest(self.distances_from(at), stops).into()
    }

    /// The distances from `at` to each stop, and then to the finish.
    #[inline]
    fn distances_from(&self, at: Pos) -> &[Distance] {
        let landmarks = self.stops.len() + 1;
        &self.distances[(at.y as usize * self.width + at.x as usize) * landmarks..][..landmarks]
    }

    /// Copies every tile's distance to one landmark, a stop or the finish, into the table.
    async fn store_distances(
        &mut self,
        landmark: usize,
        grid: &Grid,
        walk: &DistanceMap,
        meter: &mut WorkMeter<'_>,
    ) {
        let (landmarks, mut tiles) = (self.distances.len() / grid.area(), grid.places());
        for (index, part) in self.distances.chunks_mut(TILES_AT_ONCE * landmarks).enumerate() {
            if index > 0 {
                job::pause().await;
            }
            for (row, at) in part.chunks_exact_mut(landmarks).zip(&mut tiles) {
                let moves = walk.to(at).and_then(|moves| moves.try_into().ok());
                row[landmark] = moves.unwrap_or(Distance::MAX);
            }
        }
        meter.work += cost::walk_work(grid);
    }
}

async fn distance_map(grid: &Arc<Grid>, sources: impl IntoIterator<Item = Pos>) -> DistanceMap {
    let mut walk = DistanceMap::begin(grid, sources);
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
