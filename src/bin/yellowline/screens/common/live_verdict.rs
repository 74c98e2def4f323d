//! The solver's verdict on a level that may keep changing, worked out beside the window.

use crate::ui::Context;
use crate::ui::navigation::Destination;
use yellowline::job::{Job, Watch};
use yellowline::level::{Level, Moves};
use yellowline::play::Recording;
use yellowline::puzzle::{Budget, Search, Verdict, solving};
use yellowline::rules::{Game, Setup, Timing};

pub struct LiveVerdict {
    budget: Budget,
    /// The setup that the job, or the search, is about.
    judged: Option<Setup>,
    job: Option<Job<Search>>,
    search: Option<Search>,
}

impl LiveVerdict {
    pub fn new(budget: Budget) -> Self {
        Self { budget, judged: None, job: None, search: None }
    }

    /// Keeps up with `setup`. Only one search runs at a time, however fast the level changes.
    pub fn update(&mut self, setup: &Setup, cx: &mut Context) {
        if let Some(search) = Job::finished(&mut self.job) {
            self.search = Some(search);
        }
        if self.judged.as_ref() != Some(setup) {
            (self.judged, self.search) = (None, None);
            if let Some(outdated) = &self.job {
                outdated.watch().cancel();
            } else {
                self.judged = Some(setup.clone());
                let (setup, budget) = (setup.clone(), self.budget);
                self.job = Some(cx.platform.start(|watch| async move {
                    solving(&Game::new(&setup), budget, &watch).await
                }));
            }
        }
        cx.needs_frame |= self.job.is_some();
    }

    /// `None` while the search is on.
    pub fn known(&self) -> Option<&Verdict> {
        self.search.as_ref().map(|search| &search.verdict)
    }

    /// The length of the shortest win found so far, proved or not.
    pub fn best_turns(&self) -> Option<usize> {
        match &self.search {
            Some(search) => search.best.as_ref().map(|moves| moves.0.len()),
            None => self.watch()?.best_turns(),
        }
    }

    /// Opens a replay of that win, if there is one. `level` is the one being judged.
    pub fn show_solution(&self, level: &Level, cx: &mut Context) {
        if let Some(moves) = self.best() {
            cx.push(Destination::Playback(Recording::Level(level.clone(), moves, Timing::Turns)));
        }
    }

    /// How much of its budget the search has used.
    pub fn percent(&self) -> u8 {
        self.watch().map_or(0, Watch::percent)
    }

    fn best(&self) -> Option<Moves> {
        match &self.search {
            Some(search) => search.best.clone(),
            None => self.watch()?.best(),
        }
    }

    /// The running search's watch, unless the level has changed since it began.
    fn watch(&self) -> Option<&Watch> {
        self.judged.as_ref().and(self.job.as_ref()).map(Job::watch)
    }
}
