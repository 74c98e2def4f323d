//! The seed of the day.

use crate::random::Random;

/// Few enough digits to tell a friend.
const SEEDS: usize = 1_000_000;

/// The seed that everyone gets on `day`, counted in UTC from 1 January 1970.
pub fn seed_of_day(day: u64) -> u64 {
    Random::new(day, 0).below(SEEDS) as u64
}
