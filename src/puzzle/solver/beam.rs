//! Beam search: a breadth-first search that keeps only the most promising edges at each depth. It
//! finds wins quickly, but can miss the shortest.

use super::pass::{Choice, Frontier};
use super::tree::{Edge, Estimate};
use crate::rules::Pos;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// The weights by which a beam ranks an edge. They are penalties, in turns, that are added to the
/// length of the heuristic's tour.
#[derive(Clone, Copy)]
struct BeamWeights {
    per_other_berry: usize,
    per_predator: usize,
}

/// No one set of weights suits every level, so successive beams cycle through these. Destroying a
/// predator is often worth a detour, but some wins need it alive, to fill a pit or hold a plate.
const WEIGHTS: [BeamWeights; 3] = [
    BeamWeights { per_other_berry: 10, per_predator: 0 },
    BeamWeights { per_other_berry: 10, per_predator: 16 },
    BeamWeights { per_other_berry: 3, per_predator: 8 },
];

/// The penalty, in turns, for each earlier edge of a layer that ends on the same tile. It keeps the
/// beam diverse, so that one trap cannot end all of it.
const CROWDING_PENALTY: usize = 2;

/// A beam gives up after it has been full for this many turns without coming nearer to a win.
const MAX_STALLED_TURNS: usize = 64;

/// The frontier of a beam search. It expands a layer's edges from the best down, and prunes the
/// rest once the next layer is full.
pub(super) struct Beam {
    width: usize,
    weights: BeamWeights,
    this_turn: Layer,
    next_turn: Layer,
    /// The lowest estimate of the remaining turns so far.
    min_remaining: usize,
    /// For how many turns the beam has been full since that estimate last fell.
    stalled_turns: usize,
    min_pruned_turns: Option<usize>,
}

/// The edges at one depth.
#[derive(Default)]
struct Layer {
    /// The edges by their score. The lowest is the best.
    by_rank: BTreeMap<usize, Vec<Candidate>>,
    /// How many edges were added.
    added: usize,
    /// How many of them end on each tile.
    added_per_tile: FxHashMap<Pos, usize>,
}

/// An edge that competes for a place in the beam.
struct Candidate {
    edge: Edge,
    min_turns: usize,
}

impl Beam {
    /// A beam that keeps about `2^log_width` edges at each depth.
    pub fn new(log_width: u32) -> Self {
        Self {
            width: 2_usize.saturating_pow(log_width),
            weights: WEIGHTS[log_width as usize % WEIGHTS.len()],
            this_turn: Layer::default(),
            next_turn: Layer::default(),
            min_remaining: usize::MAX,
            stalled_turns: 0,
            min_pruned_turns: None,
        }
    }

    fn is_full(&self) -> bool {
        self.next_turn.added >= self.width
    }
}

impl Frontier for Beam {
    fn add(&mut self, edge: Edge, estimate: Estimate) {
        let Estimate { min_turns, to, tour, other_berries, predators } = estimate;
        let remaining = tour + self.weights.per_other_berry * other_berries;
        if remaining < self.min_remaining {
            (self.min_remaining, self.stalled_turns) = (remaining, 0);
        }
        let layer = &mut self.next_turn;
        let on_same_tile = layer.added_per_tile.entry(to).or_default();
        let rank =
            remaining + self.weights.per_predator * predators + CROWDING_PENALTY * *on_same_tile;
        layer.by_rank.entry(rank).or_default().push(Candidate { edge, min_turns });
        *on_same_tile += 1;
        layer.added += 1;
    }

    fn choose(&mut self, _cutoff: usize) -> Option<Choice> {
        if self.this_turn.by_rank.is_empty() {
            self.stalled_turns += usize::from(self.is_full());
            self.this_turn = std::mem::take(&mut self.next_turn);
        }
        let mut best = self.this_turn.by_rank.first_entry()?;
        let Candidate { edge, min_turns } = best.get_mut().pop().expect("no rank is left empty");
        if best.get().is_empty() {
            best.remove();
        }
        if !self.is_full() && self.stalled_turns < MAX_STALLED_TURNS {
            return Some(Choice::Expand(edge));
        }
        self.min_pruned_turns = self.min_pruned_turns.into_iter().chain([min_turns]).min();
        Some(Choice::Prune(edge))
    }

    fn min_pruned_turns(&self) -> Option<usize> {
        self.min_pruned_turns
    }
}
