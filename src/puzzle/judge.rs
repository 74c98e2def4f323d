//! Many runs of the solver, paid for out of one allowance.

use super::edit::FLOOR;
use super::{Budget, Verdict, solving};
use crate::job::{self, Watch};
use crate::rules::{Cell, Game, Setup};

/// What one verdict may cost. It is small, because a cancel is only noticed between verdicts.
const EACH: Budget = Budget { work: 3_000_000, mebibytes: 64 };

/// Gives verdicts on setups until its work is spent or its watch is cancelled.
pub(super) struct Judge<'a> {
    watch: &'a Watch,
    allowance: u64,
    spent: u64,
}

impl<'a> Judge<'a> {
    pub(super) fn new(allowance: u64, watch: &'a Watch) -> Self {
        Self { watch, allowance, spent: 0 }
    }

    /// The [`Budget::work`] used so far.
    pub(super) fn spent(&self) -> u64 {
        self.spent
    }

    pub(super) fn has_stopped(&self) -> bool {
        self.spent >= self.allowance || self.watch.is_cancelled()
    }

    pub(super) async fn verdict(&mut self, setup: &Setup) -> Verdict {
        if self.has_stopped() {
            return Verdict::GaveUp;
        }
        // The solver's own progress would start from 0 for every setup, so nobody watches it.
        let search = solving(&Game::new(setup), EACH, &Watch::default()).await;
        job::pause().await;
        // The solver does not count setting itself up, or its walks over the whole board.
        self.spent += search.work + 64 + 2 * setup.grid().area() as u64;
        search.verdict
    }

    /// The par of `setup` with floor in place of each cell that is `unwanted`.
    pub(super) async fn par_without(
        &mut self,
        setup: &Setup,
        unwanted: impl Fn(Cell) -> bool,
    ) -> Option<usize> {
        let mut bare = setup.clone();
        for at in setup.grid().places().filter(|&at| unwanted(setup.cell(at))) {
            bare.put(at, FLOOR);
        }
        self.verdict(&bare).await.par()
    }
}
