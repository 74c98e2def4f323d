//! Finds the pars of many levels in the background. A level's par is the length of its shortest
//! win.

use crate::store::{IdentifiedLevel, PuzzleId};
use crate::ui::Context;
use rustc_hash::FxHashMap;
use yellowline::job::Job;
use yellowline::puzzle::{Budget, Verdict, solving};
use yellowline::rules::Game;

/// The solver's budget for finding a par. It is small, because every puzzle spends it unasked, but
/// enough for every campaign level.
pub const PAR_BUDGET: Budget = Budget { work: 60_000_000, mebibytes: 20 };

/// A board with more tiles than this often takes the whole budget, so smaller ones are solved
/// first.
const MAX_QUICK_AREA: usize = 2500;

/// The solver's verdicts on the levels that have been shown so far.
#[derive(Default)]
pub struct ParCache {
    verdicts: FxHashMap<PuzzleId, Verdict>,
    /// The level that `job` is solving, or `None` once the job has been cancelled.
    solving: Option<PuzzleId>,
    job: Option<Job<Verdict>>,
}

impl ParCache {
    /// Solves `wanted` in order, one at a time, and gives up on a level that is no longer among them.
    pub fn update(&mut self, wanted: &[&IdentifiedLevel], cx: &mut Context) {
        if let Some(verdict) = Job::finished(&mut self.job) {
            self.verdicts.extend(self.solving.take().map(|id| (id, verdict)));
        }
        if let Some(job) = &self.job {
            if self.solving.take_if(|id| wanted.iter().all(|it| it.id != *id)).is_some() {
                job.watch().cancel();
            }
        } else if let Some(next) = self.next_to_solve(wanted) {
            let setup = next.level.setup.clone();
            self.solving = Some(next.id.clone());
            self.job = Some(cx.platform.start(|progress| async move {
                solving(&Game::new(&setup), PAR_BUDGET, &progress).await.verdict
            }));
        }
        cx.needs_frame |= self.job.is_some();
    }

    fn next_to_solve<'a>(&self, wanted: &[&'a IdentifiedLevel]) -> Option<&'a IdentifiedLevel> {
        let unknown = wanted.iter().copied().filter(|it| !self.verdicts.contains_key(&it.id));
        unknown.min_by_key(|it| it.level.setup.grid().area() > MAX_QUICK_AREA)
    }

    pub fn par(&self, id: &PuzzleId) -> Option<usize> {
        self.verdicts.get(id)?.par()
    }

    /// What is known of a level, in a word or two, such as "par 12".
    pub fn describe(&self, id: &PuzzleId) -> Option<String> {
        Some(match (self.verdicts.get(id)?, self.par(id)) {
            (_, Some(par)) => format!("par {par}"),
            (Verdict::Unsolvable, None) => "cannot be won".into(),
            (_, None) => "par unknown".into(),
        })
    }
}
