//! The seed of the day.

use crate::random::Random;

/// Seeds of the day are below this, so that they have few enough digits to tell a friend.
const SEED_LIMIT: usize = 1_000_000;

/// The seed that everyone gets on `day`, counted in UTC from 1 January 1970.
pub fn seed_of_day(day: u64) -> u64 {
    Random::new(day, 0).below(SEED_LIMIT) as u64
}
