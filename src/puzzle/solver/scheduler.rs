//! Shares the solver's budget among A*, the beam searches, and computing a stronger heuristic.

use super::a_star::AStarQueue;
use super::beam::Beam;
use super::heuristic::Bound;
use super::meter::{OutOfBudget, WorkMeter};
use super::pass::{Frontier, Pass, PassResult};
use super::tree::Limits;
use super::{Budget, Search, Verdict, cost};
use crate::job::Watch;
use crate::level::Moves;
use crate::rules::{Game, Outcome};

/// A* runs alone for about this many turns, which is more than most puzzles take.
const A_STAR_HEAD_START: u64 = 32_768;
/// After that, A* gets this many units of work for each one that the beam searches get.
const A_STAR_SHARE: u64 = 3;
/// The first beam is `2^4` edges wide, and each later one is twice as wide as the last.
const FIRST_LOG_WIDTH: u32 = 4;

/// One run of the solver. The tests set its public fields to force rare paths on small boards.
pub(super) struct Scheduler<'a> {
    start: &'a Game,
    meter: WorkMeter<'a>,
    /// The work that A* may do before the beam searches start.
    pub(super) head_start: u64,
    /// The base 2 logarithm of the first beam's width.
    pub(super) first_log_width: u32,
    /// The most stops that the first heuristic may have.
    pub(super) first_stops: usize,
    /// Only wins with fewer turns than this are wanted.
    pub(super) initial_cutoff: usize,
    best: Option<Moves>,
    positions: usize,
}

impl<'a> Scheduler<'a> {
    pub fn new(start: &'a Game, budget: Budget, progress: &'a Watch) -> Self {
        Self {
            start,
            meter: WorkMeter::new(budget, progress),
            head_start: (A_STAR_HEAD_START * cost::turn_work(start)).min(budget.work / 2),
            first_log_width: FIRST_LOG_WIDTH,
            first_stops: Bound::FIRST_STOPS,
            initial_cutoff: usize::MAX,
            best: None,
            positions: 0,
        }
    }

    pub async fn run(mut self) -> Search {
        self.set_best((self.start.outcome() == Outcome::Won).then(Moves::default));
        let is_proved = self.start.outcome() != Outcome::Playing || self.prove().await.is_ok();
        let verdict = match &self.best {
            _ if !is_proved => Verdict::GaveUp,
            Some(moves) => Verdict::Solved(moves.clone()),
            None => Verdict::Unsolvable,
        };
        Search { verdict, best: self.best, positions: self.positions, work: self.meter.work }
    }

    /// Searches until it has proved that the best win is a shortest one, or that there is none.
    async fn prove(&mut self) -> Result<(), OutOfBudget> {
        let (start, budget) = (self.start, self.meter.budget);
        let first = Bound::affordable_stops(start, budget, self.first_stops);
        let most = Bound::affordable_stops(start, budget, Bound::MAX_STOPS);
        if first < most {
            // A stronger heuristic takes a while to compute. So the search starts with the weaker
            // one, until it has a win to show or has run for a while.
            let work_before_upgrade = cost::bound_work(start.board().terrain().grid(), most) / 2;
            let is_due = |it: &Self| {
                it.best.is_some() || it.meter.work > work_before_upgrade.max(it.head_start)
            };
            if self.search(first, is_due).await? == SearchEnd::Proved {
                return Ok(());
            }
        }
        match self.search(most, |_| false).await? {
            SearchEnd::Proved => Ok(()),
            SearchEnd::Unproved => Err(OutOfBudget),
        }
    }

    /// Interleaves A* and the beam searches, under a heuristic with `stops`. It ends when one of
    /// them has proved the result, when the beams run out of memory, or when it `is_time_to_stop`.
    async fn search(
        &mut self,
        stops: usize,
        is_time_to_stop: impl Fn(&Self) -> bool,
    ) -> Result<SearchEnd, OutOfBudget> {
        let start = self.start;
        let Some(bound) = Bound::measure(start, stops, &mut self.meter).await? else {
            return Ok(SearchEnd::Proved);
        };
        let bound_bytes = cost::bound_bytes(start.board().terrain().grid(), stops);
        let mut max_bytes = self.meter.budget.bytes().saturating_sub(bound_bytes);
        let queue = AStarQueue::new(bound.turns_left(start));
        let mut a_star = Some(Pass::new(start, self.limits(&bound), queue));
        let (mut beam, mut log_width) = (None, self.first_log_width);
        let mut a_star_until = self.meter.work + self.head_start;
        loop {
            self.meter.pause_if_due().await?;
            let work = self.meter.work;
            let result = if let Some(a_star) = a_star.as_mut().filter(|_| work < a_star_until) {
                self.advance(a_star, &bound)
            } else {
                let limits = self.limits(&bound);
                let pass =
                    beam.get_or_insert_with(|| Pass::new(start, limits, Beam::new(log_width)));
                let result = self.advance(pass, &bound);
                a_star_until += (1 + A_STAR_SHARE) * (self.meter.work - work);
                result
            };
            if let Some(result) = result {
                if self.record_and_check_optimal(result) {
                    return Ok(SearchEnd::Proved);
                }
                (beam, log_width) = (None, log_width + 1);
            }
            let bytes =
                a_star.as_ref().map_or(0, Pass::bytes) + beam.as_ref().map_or(0, Pass::bytes);
            if is_time_to_stop(self) || (bytes > max_bytes && a_star.is_none()) {
                return Ok(SearchEnd::Unproved);
            }
            if bytes > max_bytes {
                // Drop A*. A beam keeps only two layers of games, so it can go on where A* cannot.
                // The freed memory is fragmented, so not all of it can be used again.
                (a_star, max_bytes) = (None, max_bytes / 6 * 5);
            }
        }
    }

    fn advance(&mut self, pass: &mut Pass<impl Frontier>, bound: &Bound) -> Option<PassResult> {
        let before = pass.positions();
        let result = pass.advance(self.limits(bound), &mut self.meter);
        self.positions += pass.positions() - before;
        result
    }

    fn limits<'b>(&self, bound: &'b Bound) -> Limits<'b> {
        Limits { bound, cutoff: self.cutoff() }
    }

    fn cutoff(&self) -> usize {
        self.best.as_ref().map_or(self.initial_cutoff, |moves| moves.0.len())
    }

    /// Records the win that a pass found, if any. Returns whether the pass proves that no shorter
    /// win exists, which it does if it pruned nothing that could have been shorter.
    fn record_and_check_optimal(&mut self, result: PassResult) -> bool {
        if result.win.is_some() {
            self.set_best(result.win);
        }
        result.min_pruned_turns.is_none_or(|turns| turns >= self.cutoff())
    }

    fn set_best(&mut self, best: Option<Moves>) {
        self.meter.progress.report_best(best.clone());
        self.best = best;
    }
}

/// Whether the searches under one heuristic proved their result before they stopped.
#[derive(PartialEq, Eq)]
enum SearchEnd {
    Proved,
    Unproved,
}
