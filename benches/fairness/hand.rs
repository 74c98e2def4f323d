//! A hand with human limits: its taps come late and unevenly, and some are missed or doubled.

use std::collections::VecDeque;
use std::time::Duration;
use yellowline::random::Random;
use yellowline::rules::Direction;

/// How good a player is.
#[derive(Clone, Copy)]
pub struct Limits {
    /// From seeing something to the first tap that it can change.
    pub reaction: Duration,
    /// The time between two looks, and so between two taps.
    pub tap_interval: Duration,
    /// The standard deviation of each tap's time.
    pub jitter_millis: i32,
    /// The percentage of taps that are missed or doubled.
    pub slip_percent: usize,
    /// How many predators, nearest first, it keeps in mind while it moves.
    pub attention: usize,
}

impl Limits {
    pub const GOOD: Self = Self {
        reaction: Duration::from_millis(250),
        tap_interval: Duration::from_millis(160),
        jitter_millis: 40,
        slip_percent: 4,
        attention: 4,
    };
    pub const CLUMSY: Self = Self {
        reaction: Duration::from_millis(400),
        tap_interval: Duration::from_millis(224),
        jitter_millis: 70,
        slip_percent: 10,
        attention: 2,
    };
}

/// A step that was decided on, and has not been tapped yet.
struct Intent {
    direction: Direction,
    due: Duration,
    /// How many taps it turns into.
    taps: usize,
}

pub struct Hand {
    limits: Limits,
    random: Random,
    intents: VecDeque<Intent>,
}

impl Hand {
    pub fn new(limits: Limits, random: Random) -> Self {
        Self { limits, random, intents: VecDeque::new() }
    }

    /// Decides on a step in answer to what was seen `now`.
    pub fn intend(&mut self, direction: Direction, now: Duration) {
        // The sum of three uniform draws is close enough to a normal distribution.
        let spread = self.limits.jitter_millis;
        let lag: i32 = (0..3).map(|_| self.random.within(0..=2 * spread)).sum();
        let due = now + self.limits.reaction + Duration::from_millis(lag as u64)
            - Duration::from_millis(3 * spread as u64);
        let has_slipped = self.random.below(100) < self.limits.slip_percent;
        let taps = if has_slipped { self.random.pick(&[0, 2]) } else { 1 };
        self.intents.push_back(Intent { direction, due, taps });
    }

    /// The steps that it believes are on their way.
    pub fn intended(&self) -> impl Iterator<Item = Direction> {
        self.intents.iter().map(|intent| intent.direction)
    }

    pub fn tap(&mut self, now: Duration) -> Option<Direction> {
        let mut intent = self.intents.pop_front_if(|intent| intent.due <= now)?;
        let tap = (intent.taps > 0).then_some(intent.direction);
        if intent.taps > 1 {
            (intent.taps, intent.due) = (1, now + self.limits.tap_interval);
            self.intents.push_front(intent);
        }
        tap
    }
}
