//! The arcade's best and last runs, and the chase's best time.

use super::saved::Contents;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use yellowline::arcade::{Replay, Run};
use yellowline::play::Speed;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Records {
    pub best: BTreeMap<Speed, Record>,
    pub last: Option<Record>,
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
}

impl Records {
    pub fn best_score(&self, speed: Speed) -> u32 {
        self.best.get(&speed).map_or(0, |record| record.score)
    }

    /// Makes `record` the last run, and the best at its speed if none scored more.
    pub fn enter(&mut self, speed: Speed, record: Record) {
        self.last = Some(record.clone());
        self.challenge(speed, record);
    }

    fn challenge(&mut self, speed: Speed, record: Record) {
        if record.score >= self.best_score(speed) {
            self.best.insert(speed, record);
        }
    }
}

impl Contents for Records {
    const NAME: &'static str = "records";

    fn merge(&mut self, on_disk: Self, before: &Self) {
        std::mem::replace(&mut self.best, on_disk.best)
            .into_iter()
            .for_each(|(speed, it)| self.challenge(speed, it));
        self.chase_millis = self.chase_millis.max(on_disk.chase_millis);
        if self.last == before.last {
            self.last = on_disk.last;
        }
    }
}
