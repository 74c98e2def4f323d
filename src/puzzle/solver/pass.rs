//! One pass of the solver: the search loop that A* and beam search share.

use super::meter::WorkMeter;
use super::tree::{Edge, Estimate, Limits, Tree};
use crate::level::Moves;
use crate::rules::Game;

/// The edges that wait to be expanded. The order in which they come out decides which search this
/// is.
pub(super) trait Frontier {
    fn add(&mut self, edge: Edge, estimate: Estimate);

    /// Takes out the next edge. `None` once no edge is left that could win in fewer than `cutoff`
    /// turns.
    fn choose(&mut self, cutoff: usize) -> Option<Choice>;

    /// A lower bound on the length of any win that was lost by pruning. `None` if nothing was
    /// pruned.
    fn min_pruned_turns(&self) -> Option<usize>;
}

/// What to do with an edge that has been taken out of the frontier.
pub(super) enum Choice {
    Expand(Edge),
    Prune(Edge),
}

/// How a pass ended.
pub(super) struct PassResult {
    /// The shortest win in the part of the tree that was not pruned, if it is shorter than the
    /// cutoff.
    pub win: Option<Moves>,
    /// See [`Frontier::min_pruned_turns`].
    pub min_pruned_turns: Option<usize>,
}

/// One search from the start position: A* or a beam search, according to its frontier.
pub(super) struct Pass<F> {
    tree: Tree,
    frontier: F,
}

impl<F: Frontier> Pass<F> {
    pub fn new(start: &Game, limits: Limits, mut frontier: F) -> Self {
        let tree = Tree::new(start, limits, |edge, estimate| frontier.add(edge, estimate));
        Self { tree, frontier }
    }

    /// Searches until the pass ends, and returns its result. Returns `None` if `meter` is due for a
    /// pause first.
    pub fn advance(&mut self, limits: Limits, meter: &mut WorkMeter) -> Option<PassResult> {
        let Self { tree, frontier } = self;
        let win = loop {
            if meter.is_pause_due() {
                return None;
            }
            match frontier.choose(limits.cutoff) {
                Some(Choice::Expand(edge)) => {
                    meter.work += tree.work(edge);
                    let win =
                        tree.expand(edge, limits, |edge, estimate| frontier.add(edge, estimate));
                    if win.is_some() {
                        break win;
                    }
                }
                Some(Choice::Prune(edge)) => {
                    meter.work += 1;
                    tree.prune(edge);
                }
                None => break None,
            }
        };
        Some(PassResult { win, min_pruned_turns: frontier.min_pruned_turns() })
    }

    pub fn positions(&self) -> usize {
        self.tree.positions()
    }

    pub fn bytes(&self) -> u64 {
        self.tree.bytes()
    }
}
