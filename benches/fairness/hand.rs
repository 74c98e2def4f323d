//! A hand that is never quite on time.

use crate::keyboard::{Action, Key};
use std::time::Duration;
use yellowline::random::Random;
use yellowline::rules::Direction;

/// The standard deviation in the time of each press and of each release.
const JITTER: Duration = Duration::from_millis(40);

/// The errors that a player allows for: none, or one standard deviation either way.
#[derive(Clone, Copy)]
pub enum Timing {
    Early,
    Exact,
    Late,
}

impl Timing {
    pub const ALL: [Self; 3] = [Self::Early, Self::Exact, Self::Late];

    pub fn shift(self, time: Duration) -> Duration {
        match self {
            Self::Early => time.saturating_sub(JITTER),
            Self::Exact => time,
            Self::Late => time + JITTER,
        }
    }
}

/// A change from one held key to another. `None` is no key.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub at: Duration,
    pub from: Option<Direction>,
    pub to: Option<Direction>,
}

impl Stroke {
    pub fn keys(self) -> impl Iterator<Item = Key> {
        let key = |action, direction: Option<_>| Some(Key { action, direction: direction? });
        key(Action::Release, self.from).into_iter().chain(key(Action::Press, self.to))
    }
}

/// A key that is decided on, and can no longer be taken back.
struct Pending {
    key: Key,
    meant: Duration,
    actual: Duration,
}

/// Carries out strokes. Its fingers err separately, so keys overlap and leave gaps.
pub struct Hand {
    random: Random,
    pending: Vec<Pending>,
    latest: Stroke,
}

impl Hand {
    pub fn new(random: Random) -> Self {
        let latest = Stroke { at: Duration::ZERO, from: None, to: None };
        Self { random, pending: Vec::new(), latest }
    }

    /// The last stroke it was given.
    pub fn latest(&self) -> Stroke {
        self.latest
    }

    pub fn commit(&mut self, stroke: Stroke) {
        for key in stroke.keys() {
            // One key cannot come up before it has gone down.
            let same_key = self.pending.iter().filter(|each| each.key.direction == key.direction);
            let earliest = same_key.map(|each| each.actual).max().unwrap_or_default();
            let actual = self.jittered(stroke.at).max(earliest);
            self.pending.push(Pending { key, meant: stroke.at, actual });
        }
        self.latest = stroke;
    }

    /// The keys still to come, at the times that they are meant for.
    pub fn intentions(&self) -> impl Iterator<Item = (Duration, Key)> {
        self.pending.iter().map(|each| (each.meant, each.key))
    }

    /// Takes the keys that have really happened by `now`, in order.
    pub fn take_due(&mut self, now: Duration) -> Vec<Key> {
        let mut due: Vec<_> = self.pending.extract_if(.., |each| each.actual <= now).collect();
        due.sort_by_key(|each| each.actual);
        due.into_iter().map(|each| each.key).collect()
    }

    fn jittered(&mut self, time: Duration) -> Duration {
        // Twelve uniform numbers add up to nearly a normal one, with mean 6 and deviation 1.
        let thousandths: i32 = (0..12).map(|_| self.random.within(0..=1000)).sum();
        (time + JITTER * thousandths as u32 / 1000).saturating_sub(JITTER * 6)
    }
}
