//! The solver's verdict on a level that may keep changing, worked out beside the window.

use super::context::{Context, Destination, Reel, Request};
use yellowline::job::Job;
use yellowline::level::{Level, Moves};
use yellowline::puzzle::{Budget, Verdict, solve};
use yellowline::rules::{Game, Setup, Timing};

pub struct Prover {
    budget: Budget,
    /// The setup that the job, or the verdict, is about.
    judged: Option<Setup>,
    job: Option<Job<Verdict>>,
    verdict: Option<Verdict>,
}

impl Prover {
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
                self.job =
                    Some(Job::spawn(move |watch| solve(&Game::new(&setup), budget, watch).verdict));
            }
        }
        cx.animating |= self.job.is_some();
    }

    /// `None` while the search is on.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    pub fn solution(&self) -> Option<&Moves> {
        if let Some(Verdict::Solved(moves)) = &self.verdict { Some(moves) } else { None }
    }

    /// Opens a replay of the solution, if there is one. `level` is the one being judged.
    pub fn show_solution(&self, level: &Level, cx: &mut Context) {
        let reel =
            self.solution().map(|moves| Reel::Level(level.clone(), moves.clone(), Timing::Turns));
        cx.requests.extend(reel.map(Destination::Watch).map(Request::Push));
    }

    /// How much of its budget the search has used.
    pub fn percent(&self) -> u8 {
        self.job.as_ref().map_or(0, |job| job.watch().percent())
    }
}
