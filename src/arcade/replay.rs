//! The record of a run.

use crate::level::{Level, Moves};
use crate::rules::Event;
use serde::{Deserialize, Deserializer, Serialize, de};

/// One try at a round, from its start to a capture, a win or the end of the record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    /// The arena as this try found it.
    pub level: Level,
    /// The moves and ticks that the rules accepted, in real time.
    pub moves: Moves,
}

/// A run so far. It holds its levels, so it outlives changes to the generator.
///
/// It holds no score or round that could disagree with its moves:
/// [`Run::replaying`](super::Run::replaying) works them out again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replay {
    seed: u64,
    #[serde(deserialize_with = "at_least_one")]
    attempts: Vec<Attempt>,
}

impl Replay {
    pub(super) fn new(seed: u64, first: Level) -> Self {
        let mut replay = Self { seed, attempts: Vec::new() };
        replay.begin(first);
        replay
    }

    /// The seed of the run.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Every attempt, in order. There is at least one.
    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    pub(super) fn latest(&self) -> &Attempt {
        &self.attempts[self.attempts.len() - 1]
    }

    pub(super) fn begin(&mut self, level: Level) {
        self.attempts.push(Attempt { level, moves: Moves::default() });
    }

    pub(super) fn record(&mut self, event: Event) {
        let latest = self.attempts.len() - 1;
        self.attempts[latest].moves.0.push(event);
    }
}

fn at_least_one<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<Attempt>, D::Error> {
    let attempts = Vec::deserialize(source)?;
    if attempts.is_empty() {
        return Err(de::Error::invalid_length(0, &"at least one attempt"));
    }
    Ok(attempts)
}
