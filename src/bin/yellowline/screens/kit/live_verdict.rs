//! The solver's verdict on a level that may keep changing, worked out beside the window.

use crate::context::Context;
use crate::navigation::Destination;
use yellowline::job::Job;
use yellowline::level::{Level, Moves};
use yellowline::play::Recording;
use yellowline::puzzle::{Budget, Verdict, solving};
use yellowline::rules::{Game, Setup, Timing};

pub struct LiveVerdict {
    budget: Budget,
    /// The setup that the job, or the verdict, is about.
    judged: Option<Setup>,
    job: Option<Job<Verdict>>,
    verdict: Option<Verdict>,
}

impl LiveVerdict {
    pub fn new(budget: Budget) -> Self {
        Self { budget, judged: None, job: None, verdict: None }
    }

    /// Keeps up with `setup`. Only one search runs at a time, however fast the level changes.
    pub fn update(&mut self, setup: &Setup, cx: &mut Context) {
        if let Some(verdict) = Job::finished(&mut self.job) {
            self.verdict = Some(verdict);
        }
        if self.judged.as_ref() != Some(setup) {
            (self.judged, self.verdict) = (None, None);
            if let Some(outdated) = &self.job {
                outdated.watch().cancel();
            } else {
                self.judged = Some(setup.clone());
                let (setup, budget) = (setup.clone(), self.budget);
                self.job = Some(cx.platform.start(|watch| async move {
                    solving(&Game::new(&setup), budget, &watch).await.verdict
                }));
            }
        }
        cx.animating |= self.job.is_some();
    }

    /// `None` while the search is on.
    pub fn known(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    pub fn solution(&self) -> Option<&Moves> {
        if let Some(Verdict::Solved(moves)) = &self.verdict { Some(moves) } else { None }
    }

    /// Opens a replay of the solution, if there is one. `level` is the one being judged.
    pub fn show_solution(&self, level: &Level, cx: &mut Context) {
        if let Some(moves) = self.solution() {
            cx.open(Destination::Playback(Recording::Level(
                level.clone(),
                moves.clone(),
                Timing::Turns,
            )));
        }
    }

    /// How much of its budget the search has used.
    pub fn percent(&self) -> u8 {
        self.job.as_ref().map_or(0, |job| job.watch().percent())
    }
}
