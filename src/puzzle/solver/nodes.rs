//! The nodes of the search tree. Only a node with an edge still to be expanded keeps a whole game.

use super::cost;
use super::held_karp::StopSet;
use super::heuristic::Bound;
use super::paths::PathId;
use crate::rules::Game;
use std::ops::{Index, IndexMut};

/// A position in the search tree.
pub(super) struct Node {
    pub game: Game,
    pub cache: NodeCache,
    /// The turns that led to the game.
    pub path: PathId,
    /// How many of its edges are still in the frontier.
    pub edges: u8,
}

/// Values that follow from a node's game. Most turns leave them as they are, so a child inherits
/// them.
#[derive(Clone, Copy)]
pub(super) struct NodeCache {
    pub stops: StopSet,
    pub turn_work: u64,
    /// Whether any predator has a path that the prey's next move rebuilds, and that the key of the
    /// position therefore leaves out.
    pub has_paths: bool,
}

impl NodeCache {
    pub fn new(game: &Game, bound: &Bound) -> Self {
        let has_paths = game.board().predators().iter().any(|it| it.kind().aims_when_prey_moves());
        Self { stops: bound.stops_left(game), turn_work: cost::turn_work(game), has_paths }
    }
}

#[derive(Clone, Copy)]
pub(super) struct NodeId(u32);

/// An object pool. A finished node is kept for its buffers, so most copies of a game allocate
/// nothing.
#[derive(Default)]
pub(super) struct NodePool {
    all: Vec<Node>,
    spare: Vec<NodeId>,
}

impl NodePool {
    pub fn add(&mut self, node: Node) -> NodeId {
        self.all.push(node);
        NodeId(self.all.len() as u32 - 1)
    }

    /// Uses up one edge of `id`, and returns a node to play it on. That is a copy, or for the last
    /// edge the node itself.
    #[inline]
    pub fn take(&mut self, id: NodeId) -> NodeId {
        self[id].edges -= 1;
        if self[id].edges == 0 {
            return id;
        }
        let Some(spare) = self.spare.pop() else {
            return self.add(Node { game: self[id].game.clone(), edges: 0, ..self[id] });
        };
        let both = self.all.get_disjoint_mut([id.0 as usize, spare.0 as usize]);
        let [node, copy] = both.expect("a node with edges is not spare");
        copy.game.clone_from(&node.game);
        (copy.cache, copy.path) = (node.cache, node.path);
        spare
    }

    /// Returns `id` to the pool, if it has no edge left.
    #[inline]
    pub fn release(&mut self, id: NodeId) {
        if self[id].edges == 0 {
            self.spare.push(id);
        }
    }

    /// How many there are, spare ones included.
    pub fn len(&self) -> usize {
        self.all.len()
    }
}

impl Index<NodeId> for NodePool {
    type Output = Node;

    #[inline]
    fn index(&self, id: NodeId) -> &Node {
        &self.all[id.0 as usize]
    }
}

impl IndexMut<NodeId> for NodePool {
    #[inline]
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.all[id.0 as usize]
    }
}
