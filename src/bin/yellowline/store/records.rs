//! The arcade's best and last runs.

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
    pub fn enter(&mut self, speed: Speed, record: &Record) {
        if record.score >= self.best_score(speed) {
            self.best.insert(speed, record.clone());
        }
        self.last = Some(record.clone());
    }
}

impl Contents for Records {
    const NAME: &'static str = "records";
}
