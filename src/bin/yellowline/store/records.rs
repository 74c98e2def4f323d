//! The arcade's top ten and last run, and the chase's best time.

use super::saved::Contents;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use yellowline::arcade::{Attempt, Replay, Run};
use yellowline::play::Speed;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Records {
    /// Those of version 1.0's arcade, which scored otherwise. They never change.
    #[serde(rename = "best")]
    pub classic_best: BTreeMap<Speed, Record>,
    #[serde(rename = "last")]
    pub classic_last: Option<Record>,
    /// Best first.
    top: BTreeMap<Speed, Vec<Record>>,
    pub latest: Option<Record>,
    /// The longest that the prey has stayed free in the chase.
    pub chase_millis: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub score: u32,
    pub round: u32,
    pub replay: Replay,
}

impl Record {
    pub fn of(run: &Run) -> Self {
        Self { score: run.score(), round: run.round(), replay: run.replay().clone() }
    }

    /// Whether `later` is the same run, played at least as far.
    fn leads_to(&self, later: &Self) -> bool {
        let [mine, theirs] = [self, later].map(|it| it.replay.attempts());
        let goes_on = |(one, other): (&Attempt, &Attempt)| other.moves.0.starts_with(&one.moves.0);
        self.replay.seed() == later.replay.seed()
            && mine.len() <= theirs.len()
            && mine.iter().zip(theirs).all(goes_on)
    }
}

impl Records {
    pub const PLACES: usize = 10;

    pub fn top(&self, speed: Speed) -> &[Record] {
        self.top.get(&speed).map_or(&[], Vec::as_slice)
    }

    pub fn best_score(&self, speed: Speed) -> u32 {
        self.top(speed).first().map_or(0, |record| record.score)
    }

    /// Makes `record` the last run, and gives it the place at its speed that it has earned.
    pub fn enter(&mut self, speed: Speed, record: Record) {
        self.latest = Some(record.clone());
        self.rank(speed, record);
    }

    /// A run is entered many times as it goes, and holds one place.
    fn rank(&mut self, speed: Speed, record: Record) {
        if record.score == 0 || self.top(speed).iter().any(|it| record.leads_to(it)) {
            return;
        }
        let top = self.top.entry(speed).or_default();
        top.retain(|it| !it.leads_to(&record));
        top.insert(top.partition_point(|it| it.score >= record.score), record);
        top.truncate(Self::PLACES);
    }
}

impl Contents for Records {
    const NAME: &'static str = "records";

    fn merge(&mut self, on_disk: Self, before: &Self) {
        for (speed, ours) in std::mem::replace(&mut self.top, on_disk.top) {
            ours.into_iter().for_each(|record| self.rank(speed, record));
        }
        self.classic_best.extend(on_disk.classic_best);
        self.classic_last = on_disk.classic_last.or(self.classic_last.take());
        self.chase_millis = self.chase_millis.max(on_disk.chase_millis);
        if self.latest == before.latest {
            self.latest = on_disk.latest;
        }
    }
}
