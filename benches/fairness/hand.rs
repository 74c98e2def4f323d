//! A hand with human limits: it is late, it is uneven, and now and then it slips.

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
    pub stride: Duration,
    /// The standard deviation of each tap's time.
    pub jitter_millis: i32,
    /// The taps in a hundred that are missed or doubled.
    pub slips: usize,
    /// How many predators, nearest first, it keeps in mind while it moves.
    pub attention: usize,
}

impl Limits {
    pub const GOOD: Self = Self {
        reaction: Duration::from_millis(250),
        stride: Duration::from_millis(160),
        jitter_millis: 40,
        slips: 4,
        attention: 4,
    };
    pub const CLUMSY: Self = Self {
        reaction: Duration::from_millis(400),
        stride: Duration::from_millis(224),
        jitter_millis: 70,
        slips: 10,
        attention: 2,
    };
}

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
        // The sum of three even draws is near enough to a bell curve.
        let spread = self.limits.jitter_millis;
        let lag: i32 = (0..3).map(|_| self.random.within(0..=2 * spread)).sum();
        let due = now + self.limits.reaction + Duration::from_millis(lag as u64)
            - Duration::from_millis(3 * spread as u64);
        let has_slipped = self.random.below(100) < self.limits.slips;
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
            (intent.taps, intent.due) = (1, now + self.limits.stride);
            self.intents.push_front(intent);
        }
        tap
    }
}
