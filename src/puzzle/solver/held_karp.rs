//! The Held-Karp algorithm: the shortest tour of every subset of a few stops, by dynamic
//! programming.

use crate::rules::set_bits;

/// A count of moves. Sums saturate, which can only lower a bound.
pub(super) type Distance = u16;

/// A set of stops as a bit mask: bit `n` is stop `n`.
#[derive(Clone, Copy)]
pub(super) struct StopSet(usize);

impl StopSet {
    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    fn iter(self) -> impl Iterator<Item = usize> {
        set_bits(self.0 as u64)
    }

    fn without(self, stop: usize) -> Self {
        Self(self.0 & !(1 << stop))
    }
}

impl FromIterator<usize> for StopSet {
    fn from_iter<I: IntoIterator<Item = usize>>(stops: I) -> Self {
        Self(stops.into_iter().fold(0, |bits, stop| bits | 1 << stop))
    }
}

/// The lengths of the shortest tours that visit a set of stops and then go to the finish.
///
/// The stops and the finish are called *landmarks*, and the finish is the last of them.
pub(super) struct TourTable {
    landmarks: usize,
    /// One row for each set of stops. It holds the length of the tour from each landmark that can
    /// start it.
    rows: Vec<Distance>,
}

impl TourTable {
    /// How many distances the whole table for `stops` holds.
    pub fn size(stops: usize) -> usize {
        (stops + 1) << stops
    }

    /// A table with only its first row: with no stop left, a tour starts and ends at the finish.
    pub fn new(stops: usize) -> Self {
        let mut rows = Vec::with_capacity(Self::size(stops));
        rows.extend(std::iter::repeat_n(Distance::MAX, stops).chain([0]));
        Self { landmarks: stops + 1, rows }
    }

    pub fn is_complete(&self) -> bool {
        self.rows.len() == Self::size(self.landmarks - 1)
    }

    /// Adds the next row, given each stop's distance to each landmark. A set's subsets come before
    /// it, so their rows are there already.
    pub fn add_row(&mut self, stop_distances: &[Vec<Distance>]) {
        let start = self.rows.len();
        let stops = StopSet(start / self.landmarks);
        self.rows.resize(start + self.landmarks, Distance::MAX);
        for first in stops.iter() {
            self.rows[start + first] = self.shortest(&stop_distances[first], stops.without(first));
        }
    }

    /// The length of the shortest tour through `stops`, from a tile with these `distances` to the
    /// landmarks.
    #[inline]
    pub fn shortest(&self, distances: &[Distance], stops: StopSet) -> Distance {
        let onward = &self.rows[stops.0 * self.landmarks..][..self.landmarks];
        let tours = distances.iter().zip(onward).map(|(there, &on)| there.saturating_add(on));
        tours.fold(Distance::MAX, Distance::min)
    }
}
