//! The order of A*: the lead that could give the shortest win comes first.

use super::pass::{Frontier, Ruling};
use super::tree::{Lead, Outlook};

/// A turn adds 0, 1 or 2 to the least length of a win, so a small ring of stacks holds every lead.
const STACKS: usize = 4;

pub(super) struct Queue {
    /// The leads, by their least turns modulo [`STACKS`].
    stacks: [Vec<Lead>; STACKS],
    /// No lead has fewer least turns than this.
    least_turns: usize,
}

impl Queue {
    /// A queue for a start from which no win has fewer than `least_turns`.
    pub fn new(least_turns: usize) -> Self {
        Self { stacks: Default::default(), least_turns }
    }
}

impl Frontier for Queue {
    #[inline]
    fn add(&mut self, lead: Lead, outlook: Outlook) {
        debug_assert!((0..STACKS).contains(&(outlook.least_turns - self.least_turns)));
        self.stacks[outlook.least_turns % STACKS].push(lead);
    }

    /// Of equal leads it takes the newest, so that on open ground the search runs straight.
    #[inline]
    fn choose(&mut self, to_beat: usize) -> Option<Ruling> {
        for least_turns in self.least_turns..to_beat.min(self.least_turns + STACKS) {
            if let Some(lead) = self.stacks[least_turns % STACKS].pop() {
                self.least_turns = least_turns;
                return Some(Ruling::Follow(lead));
            }
        }
        None
    }

    fn least_missed(&self) -> Option<usize> {
        None
    }
}
