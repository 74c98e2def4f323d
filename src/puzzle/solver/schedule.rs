//! Shares a budget between the proof, the scouts and a sharper bound.

use super::beam::Beam;
use super::bound::Bound;
use super::meter::{Meter, Spent};
use super::pass::{Conclusion, Frontier, Pass};
use super::queue::Queue;
use super::tree::Quest;
use super::{Budget, Search, Verdict, cost};
use crate::job::Watch;
use crate::level::Moves;
use crate::rules::{Game, Outcome};

/// The proof plays about this many turns alone, which is more than most puzzles take.
const HEAD_START: u64 = 32_768;
/// After that, it gets this much work for each unit that the scouts get.
const PROOF_SHARE: u64 = 3;
/// The first scout's beam is 16 leads wide, and each one after it twice as wide as the last.
const FIRST_ORDER: u32 = 4;

pub(super) struct Schedule<'a> {
    start: &'a Game,
    meter: Meter<'a>,
    /// The work that the proof may do before the scouts set out.
    pub(super) head_start: u64,
    /// The order of the first scout's beam.
    pub(super) first_order: u32,
    /// The most stops in the first bound.
    pub(super) first_stops: usize,
    /// A win that takes this many turns is as good as none.
    pub(super) too_many: usize,
    best: Option<Moves>,
    positions: usize,
}

impl<'a> Schedule<'a> {
    pub fn new(start: &'a Game, budget: Budget, watch: &'a Watch) -> Self {
        Self {
            start,
            meter: Meter::new(budget, watch),
            head_start: (HEAD_START * cost::turn_work(start)).min(budget.work / 2),
            first_order: FIRST_ORDER,
            first_stops: Bound::FIRST_STOPS,
            too_many: usize::MAX,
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

    /// Searches until it is sure that no win beats the best, or that there is none.
    async fn prove(&mut self) -> Result<(), Spent> {
        let (start, budget) = (self.start, self.meter.budget);
        let first = Bound::affordable_stops(start, budget, self.first_stops);
        let most = Bound::affordable_stops(start, budget, Bound::MOST_STOPS);
        if first < most {
            // A sharper bound takes a while to measure, so it waits until there is a win to show.
            let patience = cost::bound_work(start.board().terrain().grid(), most) / 2;
            let is_due =
                |it: &Self| it.best.is_some() || it.meter.work > patience.max(it.head_start);
            if self.search(first, is_due).await? == Settlement::Proved {
                return Ok(());
            }
        }
        match self.search(most, |_| false).await? {
            Settlement::Proved => Ok(()),
            Settlement::Unfinished => Err(Spent),
        }
    }

    /// Runs the proof and the scouts by turns, under a bound with `stops`, until one of them settles
    /// the matter, the scouts run out of memory, or it `is_time_to_stop`.
    async fn search(
        &mut self,
        stops: usize,
        is_time_to_stop: impl Fn(&Self) -> bool,
    ) -> Result<Settlement, Spent> {
        let start = self.start;
        let Some(bound) = Bound::measure(start, stops, &mut self.meter).await? else {
            return Ok(Settlement::Proved);
        };
        let bound_bytes = cost::bound_bytes(start.board().terrain().grid(), stops);
        let mut room = self.meter.budget.bytes().saturating_sub(bound_bytes);
        let queue = Queue::new(bound.turns_left(start));
        let mut proof = Some(Pass::new(start, self.quest(&bound), queue));
        let (mut scout, mut order) = (None, self.first_order);
        let mut proof_until = self.meter.work + self.head_start;
        loop {
            self.meter.rest().await?;
            let work = self.meter.work;
            let conclusion = if let Some(proof) = proof.as_mut().filter(|_| work < proof_until) {
                self.advance(proof, &bound)
            } else {
                let quest = self.quest(&bound);
                let pass = scout.get_or_insert_with(|| Pass::new(start, quest, Beam::new(order)));
                let conclusion = self.advance(pass, &bound);
                proof_until += (1 + PROOF_SHARE) * (self.meter.work - work);
                conclusion
            };
            if let Some(conclusion) = conclusion {
                if self.is_settled_by(conclusion) {
                    return Ok(Settlement::Proved);
                }
                (scout, order) = (None, order + 1);
            }
            let bytes =
                proof.as_ref().map_or(0, Pass::bytes) + scout.as_ref().map_or(0, Pass::bytes);
            if is_time_to_stop(self) || (bytes > room && proof.is_none()) {
                return Ok(Settlement::Unfinished);
            }
            if bytes > room {
                // A scout keeps only two turns' games, so it goes on where the proof cannot. The
                // proof's memory comes back in pieces, not all of which can be used again.
                (proof, room) = (None, room / 6 * 5);
            }
        }
    }

    fn advance(&mut self, pass: &mut Pass<impl Frontier>, bound: &Bound) -> Option<Conclusion> {
        let before = pass.positions();
        let conclusion = pass.advance(self.quest(bound), &mut self.meter);
        self.positions += pass.positions() - before;
        conclusion
    }

    fn quest<'b>(&self, bound: &'b Bound) -> Quest<'b> {
        Quest { bound, to_beat: self.to_beat() }
    }

    fn to_beat(&self) -> usize {
        self.best.as_ref().map_or(self.too_many, |moves| moves.0.len())
    }

    /// Takes in what a pass found, and tells whether it leaves no room for a shorter win.
    fn is_settled_by(&mut self, conclusion: Conclusion) -> bool {
        if conclusion.win.is_some() {
            self.set_best(conclusion.win);
        }
        conclusion.least_missed.is_none_or(|turns| turns >= self.to_beat())
    }

    fn set_best(&mut self, best: Option<Moves>) {
        self.meter.watch.report_best(best.clone());
        self.best = best;
    }
}

#[derive(PartialEq, Eq)]
enum Settlement {
    Proved,
    Unfinished,
}
