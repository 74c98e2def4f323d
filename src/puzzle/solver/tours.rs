//! The shortest way round every set of a few stops, by Held and Karp's recurrence.

/// A count of moves. Sums saturate, which can only lower a bound.
pub(super) type Distance = u16;

/// Some of the stops: bit `n` is stop `n`.
#[derive(Clone, Copy)]
pub(super) struct Stops(usize);

impl Stops {
    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    fn iter(self) -> impl Iterator<Item = usize> {
        let without_lowest = |&bits: &usize| Some(bits & bits.wrapping_sub(1));
        let rests = std::iter::successors(Some(self.0), without_lowest);
        rests.take_while(|&bits| bits != 0).map(|bits| bits.trailing_zeros() as usize)
    }

    fn without(self, stop: usize) -> Self {
        Self(self.0 & !(1 << stop))
    }
}

impl FromIterator<usize> for Stops {
    fn from_iter<I: IntoIterator<Item = usize>>(stops: I) -> Self {
        Self(stops.into_iter().fold(0, |bits, stop| bits | 1 << stop))
    }
}

/// A table of tours that pass some stops, in the best order, and then go to the finish.
///
/// Stops and the finish are *landmarks*, the finish last. A place is given by its distance to each.
pub(super) struct Tours {
    landmarks: usize,
    /// A row for each set of stops: how long the tour is from each landmark that can start it.
    rows: Vec<Distance>,
}

impl Tours {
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

    /// Adds the next row. Each set's subsets come before it, so their rows are there already.
    pub fn add_row(&mut self, stop_places: &[Vec<Distance>]) {
        let start = self.rows.len();
        let stops = Stops(start / self.landmarks);
        self.rows.resize(start + self.landmarks, Distance::MAX);
        for first in stops.iter() {
            self.rows[start + first] = self.shortest(&stop_places[first], stops.without(first));
        }
    }

    /// The shortest tour from `place` by way of `stops`.
    #[inline]
    pub fn shortest(&self, place: &[Distance], stops: Stops) -> Distance {
        let onward = &self.rows[stops.0 * self.landmarks..][..self.landmarks];
        let tours = place.iter().zip(onward).map(|(there, &on)| there.saturating_add(on));
        tours.fold(Distance::MAX, Distance::min)
    }
}
