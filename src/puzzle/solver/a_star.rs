//! The frontier of A*: the edge with the lowest `f = g + h` comes first. Here `f` is called
//! `min_turns`, the fewest turns in which a win through that edge is possible.

use super::pass::{Choice, Frontier};
use super::tree::{Edge, Estimate};

/// A turn adds 0, 1 or 2 to `f`, so a small ring of buckets holds every edge.
const BUCKETS: usize = 4;

/// A bucket queue, which adds and removes an edge in constant time.
pub(super) struct AStarQueue {
    /// The edges, by their `min_turns` modulo [`BUCKETS`].
    buckets: [Vec<Edge>; BUCKETS],
    /// The lowest `min_turns` that an edge in the queue can have.
    min_turns: usize,
}

impl AStarQueue {
    /// A queue for a start from which no win has fewer than `min_turns`.
    pub fn new(min_turns: usize) -> Self {
        Self { buckets: Default::default(), min_turns }
    }
}

impl Frontier for AStarQueue {
    #[inline]
    fn add(&mut self, edge: Edge, estimate: Estimate) {
        debug_assert!((0..BUCKETS).contains(&(estimate.min_turns - self.min_turns)));
        self.buckets[estimate.min_turns % BUCKETS].push(edge);
    }

    /// Ties go to the newest edge, so that on open ground the search heads straight for the goal.
    #[inline]
    fn choose(&mut self, cutoff: usize) -> Option<Choice> {
        for min_turns in self.min_turns..cutoff.min(self.min_turns + BUCKETS) {
            if let Some(edge) = self.buckets[min_turns % BUCKETS].pop() {
                self.min_turns = min_turns;
                return Some(Choice::Expand(edge));
            }
        }
        None
    }

    fn min_pruned_turns(&self) -> Option<usize> {
        None
    }
}
