//! The arcade's top ten and last run, and the chase's best time.

use super::merged_file::Merge;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::time::Duration;
use yellowline::arcade::{Attempt, Replay, Run};
use yellowline::play::Speed;

/// The player's best arcade runs and chase times. Records are kept apart for each speed, since a
/// slower game is easier.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "RecordsOfAnyVersion")]
pub struct Records {
    /// The best runs of release 1.0, which scored differently. They never change.
    #[serde(rename = "best")]
    pub classic_best: BTreeMap<Speed, Record>,
    #[serde(rename = "last")]
    pub classic_last: Option<Record>,
    /// The best run comes first.
    top: BTreeMap<Speed, Vec<Record>>,
    /// The run that ended last, whatever its score.
    pub latest: Option<Record>,
    /// The longest that the prey has stayed free in the chase, in milliseconds.
    chase: BTreeMap<Speed, u64>,
}

/// One arcade run, with its score and the round that it reached.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub score: u32,
    pub round: u32,
    /// The speed that it was played at. Format versions before 4 did not store it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub speed: Option<Speed>,
    pub replay: Replay,
}

impl Record {
    pub fn of(run: &Run, speed: Speed) -> Self {
        let replay = run.replay().clone();
        Self { score: run.score(), round: run.round(), speed: Some(speed), replay }
    }

    /// The replay, labelled with its speed so that the viewer and a link can name it.
    pub fn replay_with_speed(&self) -> Replay {
        self.speed.into_iter().fold(self.replay.clone(), Replay::played_at)
    }

    /// Whether `later` is the same run, played at least as far.
    pub fn leads_to(&self, later: &Replay) -> bool {
        let (ours, theirs) = (self.replay.attempts(), later.attempts());
        let goes_on = |(one, other): (&Attempt, &Attempt)| other.moves.0.starts_with(&one.moves.0);
        self.replay.seed() == later.seed()
            && ours.len() <= theirs.len()
            && ours.iter().zip(theirs).all(goes_on)
    }
}

impl Records {
    pub const PLACES: usize = 10;

    pub fn top(&self, speed: Speed) -> &[Record] {
        self.top.get(&speed).map_or(&[], Vec::as_slice)
    }

    /// The best score at `speed` of any run but the one that `replay` records.
    pub fn score_to_beat(&self, speed: Speed, replay: &Replay) -> u32 {
        self.top(speed).iter().find(|it| !it.leads_to(replay)).map_or(0, |it| it.score)
    }

    /// Gives `record` the place in the top ten that it has earned, if any. A run is ranked again
    /// whenever it scores, and still takes only one place.
    pub fn rank(&mut self, speed: Speed, record: Record) {
        if record.score == 0 || self.top(speed).iter().any(|it| record.leads_to(&it.replay)) {
            return;
        }
        let top = self.top.entry(speed).or_default();
        top.retain(|it| !it.leads_to(&record.replay));
        top.insert(top.partition_point(|it| it.score >= record.score), record);
        top.truncate(Self::PLACES);
    }

    pub fn best_chase(&self, speed: Speed) -> Duration {
        Duration::from_millis(self.chase.get(&speed).copied().unwrap_or(0))
    }

    /// Keeps `time` as the chase's best at `speed`, unless a longer one is known.
    pub fn note_chase(&mut self, speed: Speed, time: Duration) {
        let best = self.chase.entry(speed).or_default();
        *best = (*best).max(time.as_millis() as u64);
    }
}

impl Merge for Records {
    const FILE: &str = "records";
    const ONLY_GROWS: bool = true;

    fn merge(&mut self, theirs: Self, base: &Self) {
        for (speed, ours) in std::mem::replace(&mut self.top, theirs.top) {
            ours.into_iter().for_each(|record| self.rank(speed, record));
        }
        for (speed, millis) in theirs.chase {
            self.note_chase(speed, Duration::from_millis(millis));
        }
        self.classic_best.extend(theirs.classic_best);
        self.classic_last = theirs.classic_last.or(self.classic_last.take());
        if self.latest == base.latest {
            self.latest = theirs.latest;
        }
    }
}

/// The fields that any format version has stored. It is read first, and migrated to [`Records`].
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RecordsOfAnyVersion {
    best: BTreeMap<Speed, Record>,
    last: Option<Record>,
    top: BTreeMap<Speed, Vec<Record>>,
    latest: Option<Record>,
    chase: BTreeMap<Speed, u64>,
    /// Before format version 4 there was one best time, with no speed. It counts as normal speed.
    chase_millis: u64,
}

impl From<RecordsOfAnyVersion> for Records {
    fn from(stored: RecordsOfAnyVersion) -> Self {
        let RecordsOfAnyVersion { best, last, mut top, latest, mut chase, chase_millis } = stored;
        for (&speed, records) in &mut top {
            records.iter_mut().for_each(|record| record.speed = Some(speed));
        }
        chase.extend((chase_millis > 0).then_some((Speed::NORMAL, chase_millis)));
        Self { classic_best: best, classic_last: last, top, latest, chase }
    }
}
