//! Runs the solver as a background job, on a level that may keep changing.

use crate::ui::Context;
use crate::ui::navigation::Destination;
use yellowline::job::{Job, Watch};
use yellowline::level::{Level, Moves};
use yellowline::play::Recording;
use yellowline::puzzle::{Budget, Search, Verdict, solving};
use yellowline::rules::{Game, Setup, Timing};

/// The solver's search on one level. It starts again whenever the level changes.
pub struct BackgroundSolver {
    budget: Budget,
    /// The setup that `job` is solving, or that `result` is for.
    setup: Option<Setup>,
    job: Option<Job<Search>>,
    result: Option<Search>,
}

impl BackgroundSolver {
    pub fn new(budget: Budget) -> Self {
        Self { budget, setup: None, job: None, result: None }
    }

    /// Collects a finished search, and starts a new one if `setup` has changed. Only one search
    /// runs at a time, however fast the level changes.
    pub fn update(&mut self, setup: &Setup, cx: &mut Context) {
        if let Some(result) = Job::finished(&mut self.job) {
            self.result = Some(result);
        }
        if self.setup.as_ref() != Some(setup) {
            self.setup = None;
            self.result = None;
            if let Some(outdated) = &self.job {
                outdated.watch().cancel();
            } else {
                self.setup = Some(setup.clone());
                let (setup, budget) = (setup.clone(), self.budget);
                self.job = Some(cx.platform.start(|progress| async move {
                    solving(&Game::new(&setup), budget, &progress).await
                }));
            }
        }
        cx.needs_frame |= self.job.is_some();
    }

    /// The solver's verdict, or `None` while it is still searching.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.result.as_ref().map(|result| &result.verdict)
    }

    /// The length of the shortest win found so far, proved or not.
    pub fn best_turns(&self) -> Option<usize> {
        match &self.result {
            Some(result) => result.best.as_ref().map(|moves| moves.0.len()),
            None => self.watch()?.best_turns(),
        }
    }

    /// Opens a replay of the shortest win found so far, if there is one. `level` is the one being
    /// solved.
    pub fn show_solution(&self, level: &Level, cx: &mut Context) {
        if let Some(moves) = self.best_moves() {
            cx.push(Destination::Playback(Recording::Level(level.clone(), moves, Timing::Turns)));
        }
    }

    /// How much of its budget the search has used.
    pub fn percent(&self) -> u8 {
        self.watch().map_or(0, Watch::percent)
    }

    fn best_moves(&self) -> Option<Moves> {
        match &self.result {
            Some(result) => result.best.clone(),
            None => self.watch()?.best(),
        }
    }

    /// The progress of the running search, unless the level has changed since it began.
    fn watch(&self) -> Option<&Watch> {
        self.setup.as_ref().and(self.job.as_ref()).map(Job::watch)
    }
}
