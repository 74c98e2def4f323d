//! The pars of many levels, worked out beside the window.

use crate::store::{IdentifiedLevel, PuzzleId};
use crate::ui::Context;
use rustc_hash::FxHashMap;
use yellowline::job::Job;
use yellowline::puzzle::{Budget, Verdict, solving};
use yellowline::rules::Game;

/// Small, because every puzzle spends it unasked. It holds every campaign level.
pub const PAR_BUDGET: Budget = Budget { work: 60_000_000, mebibytes: 20 };

/// In tiles. A larger board is apt to take the whole budget, so it waits for the others.
const LARGEST_QUICK_BOARD: usize = 2500;

#[derive(Default)]
pub struct Pars {
    known: FxHashMap<PuzzleId, Verdict>,
    /// The level that the job is about, unless that was called off.
    solving: Option<PuzzleId>,
    job: Option<Job<Verdict>>,
}

impl Pars {
    /// Solves `wanted` in order, one at a time, and gives up on a level that is no longer among them.
    pub fn update(&mut self, wanted: &[&IdentifiedLevel], cx: &mut Context) {
        if let Some(verdict) = Job::finished(&mut self.job) {
            self.known.extend(self.solving.take().map(|id| (id, verdict)));
        }
        if let Some(job) = &self.job {
            if self.solving.take_if(|id| wanted.iter().all(|it| it.id != *id)).is_some() {
                job.watch().cancel();
            }
        } else if let Some(next) = self.next_of(wanted) {
            let setup = next.level.setup.clone();
            self.solving = Some(next.id.clone());
            self.job = Some(cx.platform.start(|watch| async move {
                solving(&Game::new(&setup), PAR_BUDGET, &watch).await.verdict
            }));
        }
        cx.needs_frame |= self.job.is_some();
    }

    fn next_of<'a>(&self, wanted: &[&'a IdentifiedLevel]) -> Option<&'a IdentifiedLevel> {
        let unknown = wanted.iter().copied().filter(|it| !self.known.contains_key(&it.id));
        unknown.min_by_key(|it| it.level.setup.grid().area() > LARGEST_QUICK_BOARD)
    }

    pub fn par(&self, id: &PuzzleId) -> Option<usize> {
        self.known.get(id)?.par()
    }

    /// What is known of a level, in a word or two.
    pub fn describe(&self, id: &PuzzleId) -> Option<String> {
        Some(match (self.known.get(id)?, self.par(id)) {
            (_, Some(par)) => format!("par {par}"),
            (Verdict::Unsolvable, None) => "cannot be won".into(),
            (_, None) => "par unknown".into(),
        })
    }
}
