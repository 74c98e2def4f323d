//! The search tree: it plays turns, detects positions that were reached before, and yields the
//! turns that are worth trying next.

use super::cost;
use super::heuristic::Bound;
use super::nodes::{Node, NodeCache, NodeId, NodePool};
use super::paths::{PathId, Paths};
use crate::level::Moves;
use crate::puzzle::transposition_table::TranspositionTable;
use crate::rules::{Event, Game, Happening, KeyScope, Outcome, Pos, Tile, Timing};

/// A turn that has not been played yet. Expansion is lazy: most edges never leave the frontier, so
/// an edge holds no game, only its parent and its turn.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    from: NodeId,
    turn: Event,
}

/// What is known about an edge without playing it.
pub(super) struct Estimate {
    /// `f = g + h`: no win through this edge has fewer turns, counted from the start.
    pub min_turns: usize,
    /// Where the prey would be.
    pub to: Pos,
    /// The length of the heuristic's tour from there.
    pub tour: usize,
    /// How many berries are left that are not stops of the tour.
    pub other_berries: usize,
    /// How many predators there are before the turn.
    pub predators: usize,
}

/// The two bounds by which a search prunes: the heuristic from below, and the cutoff from above.
#[derive(Clone, Copy)]
pub(super) struct Limits<'a> {
    pub bound: &'a Bound,
    /// Only wins with fewer turns than this are wanted.
    pub cutoff: usize,
}

/// A search tree. Its caller must expand edges in an order that reaches each position first by the
/// fewest turns, since a position is not reopened.
#[derive(Default)]
pub(super) struct Tree {
    nodes: NodePool,
    /// The memory of the largest node so far.
    node_bytes: u64,
    paths: Paths,
    /// The positions that have been reached, without the state that the prey's next move
    /// overwrites, such as a line predator's path.
    seen: TranspositionTable,
    /// The positions that were reached a second time, with their full state.
    revisits: TranspositionTable,
}

impl Tree {
    /// A tree with `start` as its root. The root's edges are passed to `add_to_frontier`.
    pub fn new(start: &Game, limits: Limits, add_to_frontier: impl FnMut(Edge, Estimate)) -> Self {
        let mut tree = Self { node_bytes: cost::node_bytes(start), ..Self::default() };
        let cache = NodeCache::new(start, limits.bound);
        let root =
            tree.nodes.add(Node { game: start.clone(), cache, path: PathId::default(), edges: 0 });
        tree.seen.insert(start, KeyScope::Lasting);
        tree.add_edges(root, &Event::ALL, limits, add_to_frontier);
        tree
    }

    /// The work that expanding `edge` costs.
    #[inline]
    pub fn work(&self, edge: Edge) -> u64 {
        self.nodes[edge.from].cache.turn_work
    }

    /// Plays the turn of `edge`. If that wins, returns all the turns from the start. Otherwise
    /// passes the new node's edges to `add_to_frontier`.
    #[inline]
    pub fn expand(
        &mut self,
        Edge { from, turn }: Edge,
        limits: Limits,
        add_to_frontier: impl FnMut(Edge, Estimate),
    ) -> Option<Moves> {
        let id = self.nodes.take(from);
        let mut summary = TurnSummary::default();
        let turns = match self.nodes[id].game.observe(turn, Timing::Turns, |it| summary.record(it))
        {
            Ok(Outcome::Playing) => self.turns_worth_trying(id, turn, summary),
            Ok(Outcome::Caught) | Err(_) => &[],
            Ok(Outcome::Won) => {
                let end = self.paths.extend(self.nodes[id].path, turn);
                return Some(self.paths.moves_to(end));
            }
        };
        if !turns.is_empty() {
            let node = &mut self.nodes[id];
            node.path = self.paths.extend(node.path, turn);
            if summary.is_cache_stale {
                node.cache = NodeCache::new(&node.game, limits.bound);
                self.node_bytes = self.node_bytes.max(cost::node_bytes(&node.game));
            }
            self.add_edges(id, turns, limits, add_to_frontier);
        }
        self.nodes.release(id);
        None
    }

    /// Drops `edge` without playing it.
    pub fn prune(&mut self, edge: Edge) {
        self.nodes[edge.from].edges -= 1;
        self.nodes.release(edge.from);
    }

    pub fn positions(&self) -> usize {
        self.seen.len()
    }

    pub fn bytes(&self) -> u64 {
        self.nodes.len() as u64 * self.node_bytes
            + self.seen.bytes()
            + self.revisits.bytes()
            + self.paths.bytes()
    }

    /// Records the position of node `id`, which `last` led to. Returns the turns from it that can
    /// lead anywhere new.
    #[inline]
    fn turns_worth_trying(
        &mut self,
        id: NodeId,
        last: Event,
        summary: TurnSummary,
    ) -> &'static [Event] {
        let [moves @ .., wait] = &Event::ALL;
        let Node { game, cache, .. } = &self.nodes[id];
        let has_waited = last == Event::Tick;
        // If no predator made progress on this tick, none will on the next, so a wait would do
        // nothing.
        if !summary.has_progress {
            let is_new = !has_waited && self.seen.insert(game, KeyScope::Lasting);
            return if is_new { moves } else { &[] };
        }
        if self.seen.insert(game, KeyScope::Lasting) {
            return &Event::ALL;
        }
        // The moves from this position were tried before. But the predators may be on other paths
        // this time, and then a wait leads somewhere new.
        if cache.has_paths && self.revisits.insert(game, KeyScope::Full) {
            return std::slice::from_ref(wait);
        }
        &[]
    }

    #[inline]
    fn add_edges(
        &mut self,
        from: NodeId,
        turns: &[Event],
        limits: Limits,
        mut add_to_frontier: impl FnMut(Edge, Estimate),
    ) {
        let Node { game, cache, path, edges } = &mut self.nodes[from];
        let (prey, terrain) = (game.board().prey(), game.board().terrain());
        for &turn in turns {
            let to = turn.destination(prey);
            let berries = match terrain.grid().get(to) {
                Tile::Wall => continue,
                Tile::Berry if terrain.get(to) == Tile::Berry => game.berries() - 1,
                _ => game.berries(),
            };
            let tour = limits.bound.tour(to, cache.stops);
            let min_turns = path.turns() + 1 + tour.max(berries);
            if min_turns < limits.cutoff {
                let other_berries = game.berries() - cache.stops.count();
                let predators = game.board().predators().len();
                add_to_frontier(
                    Edge { from, turn },
                    Estimate { min_turns, to, tour, other_berries, predators },
                );
                *edges += 1;
            }
        }
    }
}

/// What a search needs to know of the happenings of one turn.
#[derive(Clone, Copy, Default)]
struct TurnSummary {
    has_progress: bool,
    is_cache_stale: bool,
}

impl TurnSummary {
    #[inline]
    fn record(&mut self, happening: Happening) {
        use Happening::{BerryTaken, CratePushed, Lost};
        self.has_progress |= happening.is_progress();
        self.is_cache_stale |=
            matches!(happening, BerryTaken { .. } | CratePushed { .. } | Lost { .. });
    }
}
