//! Seeded random numbers that are the same on every platform and in every release.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use std::ops::RangeInclusive;

/// A random number generator (PCG32).
///
/// The mapping onto ranges is written here because the `rand` crate may change its own between
/// versions, which would change what every shared seed gives.
#[derive(Clone, Debug)]
pub struct Random(Pcg32);

impl Random {
    /// The generator for `seed`. Each `stream` number gives an independent sequence.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    /// A number from 0 to `bound - 1`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// A number in `range`.
    pub fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + self.below((range.end() - range.start() + 1) as usize) as i32
    }

    /// One of `items`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}
