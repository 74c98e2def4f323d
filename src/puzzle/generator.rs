//! New puzzles from a seed.

use super::Difficulty;
use super::climb::Candidate;
use super::edit::{WALL, anywhere, scatter};
use super::judge::Judge;
use super::prune::prune;
use crate::job::{self, Watch};
use crate::level::{Label, Level};
use crate::random::Random;
use crate::rules::Kind::{Interceptor, Line, Simple, Tracker};
use crate::rules::{Cell, Grid, Kind, Setup, Tile};
use std::iter::repeat_n;
use std::ops::RangeInclusive;

/// The work after which the generator gives up.
const ALLOWANCE: u64 = 2_000_000_000;

/// The sketches to try with one cast.
const SKETCHES: usize = 500;

/// The predators of a puzzle. A tracker never comes alone, since it is seldom outrun.
const CASTS: [&[Kind]; 10] = [
    &[Line],
    &[Line],
    &[Simple],
    &[Interceptor],
    &[Line, Line],
    &[Line, Simple],
    &[Line, Interceptor],
    &[Simple, Interceptor],
    &[Tracker, Line],
    &[Tracker, Simple, Line],
];

/// A puzzle of `difficulty`, the same for one `seed` on every platform.
///
/// Its par is at least twice that of the same board with no predators, and taking away any one
/// wall, pit, berry or predator changes the par. `None` if `watch` is cancelled, or after far more
/// work than any seed has been seen to need.
///
/// ```
/// use yellowline::job::Watch;
/// use yellowline::puzzle::{Difficulty, generate};
///
/// let level = generate(7, Difficulty::Easy, &Watch::default()).unwrap();
/// assert_eq!(level.name.as_str(), "easy 7");
/// ```
pub fn generate(seed: u64, difficulty: Difficulty, watch: &Watch) -> Option<Level> {
    job::complete(generating(seed, difficulty, watch))
}

/// [`generate`], as work for a [`Job`](job::Job).
pub async fn generating(seed: u64, difficulty: Difficulty, watch: &Watch) -> Option<Level> {
    let mut random = Random::new(seed, difficulty as u64);
    let recipe = Recipe::of(difficulty);
    let goal = random.within(recipe.goal.clone()) as usize;
    let mut generator = Generator {
        pars: goal..=*difficulty.pars().end(),
        recipe,
        random,
        judge: Judge::new(ALLOWANCE, watch),
        watch,
        best_par: 0,
    };
    while !generator.judge.has_stopped() {
        if let Some(setup) = generator.attempt().await {
            let mut level = Level::new(setup);
            level.name = Label::new(&format!("{difficulty} {seed}"));
            return Some(level);
        }
    }
    None
}

/// What the puzzles of one difficulty are made from.
struct Recipe {
    width: RangeInclusive<i32>,
    height: RangeInclusive<i32>,
    berries: RangeInclusive<i32>,
    /// The par to climb to. Without it, most puzzles would lie at the foot of their band.
    goal: RangeInclusive<i32>,
    /// The work after which a climb that gains no depth is dropped.
    patience: u64,
}

impl Recipe {
    fn of(difficulty: Difficulty) -> Self {
        let (width, height, berries, goal, patience) = match difficulty {
            Difficulty::Easy => (6..=7, 5..=5, 0..=1, 8..=13, 100_000),
            Difficulty::Medium => (7..=9, 6..=7, 0..=2, 16..=26, 400_000),
            Difficulty::Hard => (9..=11, 7..=8, 0..=2, 31..=48, 1_500_000),
            Difficulty::Fiendish => (11..=13, 8..=9, 1..=3, 61..=80, 4_000_000),
        };
        Self { width, height, berries, goal, patience }
    }

    /// Walls and pieces strewn at random. Often it cannot be won.
    fn sketch(&self, cast: &[Kind], random: &mut Random) -> Setup {
        let grid = Grid::new(random.within(self.width.clone()), random.within(self.height.clone()));
        let (walls, prey) = (grid.area() / 5, anywhere(&grid, random));
        // A pit would swallow a lone predator, and leave nothing to outwit.
        let pits = random.below(cast.len());
        let berries = random.within(self.berries.clone()) as usize;

        let mut cells = vec![Cell::Empty(Tile::Exit)];
        cells.extend(cast.iter().map(|&kind| Cell::Predator(kind)));
        cells.extend(repeat_n(Cell::Empty(Tile::Pit), pits));
        cells.extend(repeat_n(Cell::Empty(Tile::Berry), berries));
        cells.extend(repeat_n(WALL, walls));
        let mut setup = Setup::new(grid, prey);
        cells.into_iter().for_each(|cell| scatter(&mut setup, cell, random));
        setup
    }
}

struct Generator<'a> {
    recipe: Recipe,
    pars: RangeInclusive<usize>,
    random: Random,
    judge: Judge<'a>,
    watch: &'a Watch,
    best_par: usize,
}

impl Generator<'_> {
    /// One climb from a new sketch.
    async fn attempt(&mut self) -> Option<Setup> {
        let mut candidate = self.first_candidate().await?;
        let mut last_gain = self.judge.spent();
        while !self.is_deep_enough(&candidate).await {
            if self.judge.has_stopped() || self.judge.spent() - last_gain > self.recipe.patience {
                return None;
            }
            let next = candidate.step(&mut self.random, &mut self.judge).await;
            if let Some(next) = next.filter(|next| next.par <= *self.pars.end()) {
                if next.depth > candidate.depth {
                    last_gain = self.judge.spent();
                }
                candidate = next;
            }
            self.best_par = self.best_par.max(candidate.par);
            self.watch.report(self.best_par as u64, *self.pars.start() as u64);
        }
        let grid = candidate.setup.grid();
        let empty = Setup::new(Grid::new(grid.width(), grid.height()), candidate.setup.prey());
        let pruned = prune(&candidate, &empty, &mut self.judge).await;
        pruned.is_minimal.then_some(pruned.setup)
    }

    /// All sketches share one cast, or the predators that are easiest to escape would crowd out
    /// the others.
    async fn first_candidate(&mut self) -> Option<Candidate> {
        let cast = self.random.pick(&CASTS);
        for _ in 0..SKETCHES {
            let sketch = self.recipe.sketch(cast, &mut self.random);
            if let Some(candidate) = Candidate::new(sketch, &mut self.judge).await {
                return Some(candidate);
            }
        }
        None
    }

    /// Pruning keeps this true: it holds the par, and can only shorten the way without predators.
    async fn is_deep_enough(&mut self, candidate: &Candidate) -> bool {
        let is_predator = |cell| matches!(cell, Cell::Predator(_));
        self.pars.contains(&candidate.par)
            && (self.judge.par_without(&candidate.setup, is_predator).await)
                .is_some_and(|alone| candidate.par >= 2 * alone)
    }
}
