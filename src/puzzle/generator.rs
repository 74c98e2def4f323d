//! New puzzles from a seed: chance proposes, and the planless player and the solver judge.

use super::Difficulty;
use super::edit::{Edit, pieces, without};
use super::planless::Planless;
use super::sketch::Cast;
use super::solver::par_within;
use crate::job::{self, Watch};
use crate::level::{Label, Level};
use crate::random::Random;
use crate::rules::{Cell, Game, Grid, Setup, Tile};

/// The keys after which the generator gives up. It counts nothing else, so that a change to the
/// solver changes no seed's puzzle.
const ALLOWANCE: u64 = 200_000_000;
/// What setting up a try is counted as.
const KEYS_PER_TRY: u64 = 20;
/// The tries after which a cast that gets no further is dropped.
const PATIENCE: usize = 150;

/// A puzzle of `difficulty`, the same for one `seed` on every platform.
///
/// Its [effort](super::effort) and its par are in the difficulty's bands, and taking away any one
/// piece changes the par. `None` if `watch` is cancelled, or after far more work than any seed has
/// been seen to need.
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
    let random = Random::new(seed, difficulty as u64);
    let mut generator = Generator { difficulty, random, watch, pressed: 0, best_effort: 0 };
    while !generator.has_stopped() {
        if let Some(setup) = generator.attempt().await {
            let mut level = Level::new(setup);
            level.name = Label::new(&format!("{difficulty} {seed}"));
            return Some(level);
        }
    }
    None
}

/// A setup that can be won, and in which every piece matters.
struct Candidate {
    setup: Setup,
    par: usize,
    effort: usize,
}

struct Generator<'a> {
    difficulty: Difficulty,
    random: Random,
    watch: &'a Watch,
    pressed: u64,
    best_effort: usize,
}

impl Generator<'_> {
    fn has_stopped(&self) -> bool {
        self.pressed >= ALLOWANCE || self.watch.is_cancelled()
    }

    /// One climb from a new sketch. Edits that gain nothing are kept too, since most gains need
    /// several walls that each do nothing alone.
    async fn attempt(&mut self) -> Option<Setup> {
        let mut candidate = self.first_candidate().await?;
        let (mut patience, goal) = (PATIENCE, *self.difficulty.efforts().start());
        while !self.is_in_band(&candidate) {
            patience = patience.checked_sub(1).filter(|_| !self.has_stopped())?;
            let mut setup = candidate.setup.clone();
            let edits = (0..self.random.within(1..=2))
                .filter(|_| Edit::any(&setup, &mut self.random).apply(&mut setup));
            if edits.count() == 0 {
                continue;
            }
            match self.effort(&setup, candidate.effort).await {
                // The proofs can wait for an edit that gains something.
                Some(effort) if effort == candidate.effort && effort < goal => {
                    candidate.setup = setup
                }
                Some(effort) if let Some(next) = self.proved(setup, effort).await => {
                    patience = if effort > candidate.effort * 9 / 8 { PATIENCE } else { patience };
                    candidate = next;
                }
                _ => {}
            }
        }
        Some(self.pruned(candidate).await)
    }

    /// All sketches share one cast, or the predators that are easiest to escape would crowd out
    /// the others.
    async fn first_candidate(&mut self) -> Option<Candidate> {
        let (width, height) = match self.difficulty {
            Difficulty::Easy => (6..=7, 5..=5),
            Difficulty::Medium => (7..=8, 5..=6),
            Difficulty::Hard => (7..=9, 6..=7),
            Difficulty::Fiendish => (9..=10, 7..=8),
        };
        let cast = Cast::any(self.difficulty, &mut self.random);
        for _ in 0..8 * PATIENCE {
            let grid =
                Grid::new(self.random.within(width.clone()), self.random.within(height.clone()));
            let sketch = cast.sketch(grid, &mut self.random);
            let candidate = self.judge(sketch, 0).await;
            if candidate.is_some() || self.has_stopped() {
                return candidate;
            }
        }
        None
    }

    fn is_in_band(&self, candidate: &Candidate) -> bool {
        self.difficulty.efforts().contains(&candidate.effort)
            && self.difficulty.pars().contains(&candidate.par)
    }

    async fn judge(&mut self, setup: Setup, least_effort: usize) -> Option<Candidate> {
        let effort = self.effort(&setup, least_effort).await?;
        self.proved(setup, effort).await
    }

    /// The effort of `setup`, if that is at least `least` and not beyond the band.
    async fn effort(&mut self, setup: &Setup, least: usize) -> Option<usize> {
        job::pause().await;
        let game = Game::new(setup);
        let mut player = Planless::new(&game);
        let effort = player.effort_within(least..=*self.difficulty.efforts().end()).await;
        self.pressed += player.pressed + KEYS_PER_TRY;
        effort
    }

    /// `setup` as a candidate, if its par is not beyond the band and every piece matters.
    async fn proved(&mut self, setup: Setup, effort: usize) -> Option<Candidate> {
        let par = par_within(&Game::new(&setup), *self.difficulty.pars().end()).await?;
        for at in pieces(&setup) {
            let is_needed = match setup.cell(at) {
                Cell::Prey | Cell::Empty(Tile::Exit) => true,
                _ => par_within(&Game::new(&without(&setup, at)), par).await != Some(par),
            };
            is_needed.then_some(())?;
        }
        self.best_effort = self.best_effort.max(effort);
        self.watch.report(self.best_effort as u64, *self.difficulty.efforts().start() as u64);
        Some(Candidate { setup, par, effort })
    }

    /// Takes away the walls that it can do without.
    async fn pruned(&mut self, mut candidate: Candidate) -> Setup {
        for wall in Vec::from_iter(candidate.setup.grid().find(Tile::Wall)) {
            let least_effort = *self.difficulty.efforts().start();
            let next = self.judge(without(&candidate.setup, wall), least_effort).await;
            candidate = next.filter(|next| self.is_in_band(next)).unwrap_or(candidate);
        }
        candidate.setup
    }
}
