//! The puzzle generator: hill climbing with random restarts.
//!
//! It starts from a random layout that can be won, and keeps each random edit that does not lower
//! the puzzle's effort. The solver checks that the puzzle can still be won, and that every piece
//! matters. It stops when effort and par are both in the difficulty's ranges.

use super::Difficulty;
use super::edit::{Edit, pieces, without};
use super::effort::GreedyPlayer;
use super::random_layout::PieceSet;
use super::solver::par_within;
use crate::job::{self, Watch};
use crate::level::{Label, Level};
use crate::random::Random;
use crate::rules::{Cell, Game, Grid, Setup, Tile};

/// The generator gives up once its greedy players have pressed this many keys. The solver's work is
/// not counted, so that a change to the solver cannot change any seed's puzzle.
const MAX_KEYS: u64 = 200_000_000;
/// The keys that setting up one try counts as.
const KEYS_PER_TRY: u64 = 20;
/// A climb is abandoned after this many tries with no real gain.
const MAX_STALLED_TRIES: usize = 150;

/// A puzzle of `difficulty`. A `seed` gives the same puzzle on every platform.
///
/// Its [effort](super::effort()) and its par are in the difficulty's ranges, and taking away any one
/// piece changes the par. Returns `None` if `progress` is cancelled, or after far more work than any
/// seed has been seen to need.
///
/// ```
/// use yellowline::job::Watch;
/// use yellowline::puzzle::{Difficulty, generate};
///
/// let level = generate(7, Difficulty::Easy, &Watch::default()).unwrap();
/// assert_eq!(level.name.as_str(), "easy 7");
/// ```
pub fn generate(seed: u64, difficulty: Difficulty, progress: &Watch) -> Option<Level> {
    job::complete(generating(seed, difficulty, progress))
}

/// [`generate`], as work for a [`Job`](job::Job).
pub async fn generating(seed: u64, difficulty: Difficulty, progress: &Watch) -> Option<Level> {
    let random = Random::new(seed, difficulty as u64);
    let mut generator = Generator { difficulty, random, progress, keys_pressed: 0, best_effort: 0 };
    while !generator.has_stopped() {
        if let Some(setup) = generator.climb().await {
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
    progress: &'a Watch,
    keys_pressed: u64,
    best_effort: usize,
}

impl Generator<'_> {
    fn has_stopped(&self) -> bool {
        self.keys_pressed >= MAX_KEYS || self.progress.is_cancelled()
    }

    /// One hill climb from a new random layout. Edits that gain nothing are kept too, because most
    /// gains need several walls, each of which does nothing alone.
    async fn climb(&mut self) -> Option<Setup> {
        let mut candidate = self.first_candidate().await?;
        let (mut tries_left, target_effort) =
            (MAX_STALLED_TRIES, *self.difficulty.efforts().start());
        while !self.is_in_range(&candidate) {
            tries_left = tries_left.checked_sub(1).filter(|_| !self.has_stopped())?;
            let mut setup = candidate.setup.clone();
            let edits = (0..self.random.within(1..=2))
                .filter(|_| Edit::random(&setup, &mut self.random).apply(&mut setup));
            if edits.count() == 0 {
                continue;
            }
            match self.effort(&setup, candidate.effort).await {
                // The solver is slow, so it is not asked until an edit gains something.
                Some(effort) if effort == candidate.effort && effort < target_effort => {
                    candidate.setup = setup
                }
                Some(effort) if let Some(next) = self.verify(setup, effort).await => {
                    tries_left = if effort > candidate.effort * 9 / 8 {
                        MAX_STALLED_TRIES
                    } else {
                        tries_left
                    };
                    candidate = next;
                }
                _ => {}
            }
        }
        Some(self.prune_walls(candidate).await)
    }

    /// Tries random layouts until one is a candidate. They all use the same pieces. If the pieces
    /// were drawn anew each time, the predators that are easiest to escape would crowd out the
    /// others.
    async fn first_candidate(&mut self) -> Option<Candidate> {
        let (width, height) = match self.difficulty {
            Difficulty::Easy => (6..=7, 5..=5),
            Difficulty::Medium => (7..=8, 5..=6),
            Difficulty::Hard => (7..=9, 6..=7),
            Difficulty::Fiendish => (9..=10, 7..=8),
        };
        let piece_set = PieceSet::random(self.difficulty, &mut self.random);
        for _ in 0..8 * MAX_STALLED_TRIES {
            let grid =
                Grid::new(self.random.within(width.clone()), self.random.within(height.clone()));
            let layout = piece_set.random_layout(grid, &mut self.random);
            let candidate = self.evaluate(layout, 0).await;
            if candidate.is_some() || self.has_stopped() {
                return candidate;
            }
        }
        None
    }

    fn is_in_range(&self, candidate: &Candidate) -> bool {
        self.difficulty.efforts().contains(&candidate.effort)
            && self.difficulty.pars().contains(&candidate.par)
    }

    async fn evaluate(&mut self, setup: Setup, min_effort: usize) -> Option<Candidate> {
        let effort = self.effort(&setup, min_effort).await?;
        self.verify(setup, effort).await
    }

    /// The effort of `setup`, if that is at least `min` and not above the difficulty's range.
    async fn effort(&mut self, setup: &Setup, min: usize) -> Option<usize> {
        job::pause().await;
        let game = Game::new(setup);
        let mut player = GreedyPlayer::new(&game);
        let effort = player.effort_within(min..=*self.difficulty.efforts().end()).await;
        self.keys_pressed += player.keys_pressed + KEYS_PER_TRY;
        effort
    }

    /// Asks the solver whether `setup` is a candidate: its par must not be above the difficulty's
    /// range, and removing any piece must change it.
    async fn verify(&mut self, setup: Setup, effort: usize) -> Option<Candidate> {
        let par = par_within(&Game::new(&setup), *self.difficulty.pars().end()).await?;
        for at in pieces(&setup) {
            let is_needed = match setup.cell(at) {
                Cell::Prey | Cell::Empty(Tile::Exit) => true,
                _ => par_within(&Game::new(&without(&setup, at)), par).await != Some(par),
            };
            is_needed.then_some(())?;
        }
        self.best_effort = self.best_effort.max(effort);
        self.progress.report(self.best_effort as u64, *self.difficulty.efforts().start() as u64);
        Some(Candidate { setup, par, effort })
    }

    /// Removes each wall without which the puzzle is still in the difficulty's ranges.
    async fn prune_walls(&mut self, mut candidate: Candidate) -> Setup {
        for wall in Vec::from_iter(candidate.setup.grid().find(Tile::Wall)) {
            let min_effort = *self.difficulty.efforts().start();
            let next = self.evaluate(without(&candidate.setup, wall), min_effort).await;
            candidate = next.filter(|next| self.is_in_range(next)).unwrap_or(candidate);
        }
        candidate.setup
    }
}
