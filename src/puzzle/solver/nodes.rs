//! The games that a search keeps whole: those with a turn still to be tried.

use super::bound::Bound;
use super::cost;
use super::tours::Stops;
use super::trail::Waypoint;
use crate::rules::Game;
use std::ops::{Index, IndexMut};

pub(super) struct Node {
    pub game: Game,
    pub digest: Digest,
    /// How the game came about.
    pub waypoint: Waypoint,
    /// How many leads are yet to be followed from here, or dropped.
    pub leads: u8,
}

/// Facts about a game that most turns leave as they are, and so need not be worked out again.
#[derive(Clone, Copy)]
pub(super) struct Digest {
    pub stops: Stops,
    pub turn_work: u64,
}

impl Digest {
    pub fn new(game: &Game, bound: &Bound) -> Self {
        Self { stops: bound.stops_left(game), turn_work: cost::turn_work(game) }
    }
}

#[derive(Clone, Copy)]
pub(super) struct NodeId(u32);

/// A pool of nodes. One that is done with is kept for its buffers, so most copies allocate nothing.
#[derive(Default)]
pub(super) struct Nodes {
    all: Vec<Node>,
    spare: Vec<NodeId>,
}

impl Nodes {
    pub fn add(&mut self, node: Node) -> NodeId {
        self.all.push(node);
        NodeId(self.all.len() as u32 - 1)
    }

    /// Uses up a lead of `id`, and gives a node to play it on: a copy, unless it was the last lead.
    #[inline]
    pub fn take(&mut self, id: NodeId) -> NodeId {
        self[id].leads -= 1;
        if self[id].leads == 0 {
            return id;
        }
        let Some(spare) = self.spare.pop() else {
            return self.add(Node { game: self[id].game.clone(), leads: 0, ..self[id] });
        };
        let both = self.all.get_disjoint_mut([id.0 as usize, spare.0 as usize]);
        let [node, copy] = both.expect("a node with leads is not spare");
        copy.game.clone_from(&node.game);
        (copy.digest, copy.waypoint) = (node.digest, node.waypoint);
        spare
    }

    /// Lets `id` be used again, if it has no lead left.
    #[inline]
    pub fn release(&mut self, id: NodeId) {
        if self[id].leads == 0 {
            self.spare.push(id);
        }
    }

    /// How many there are, spare ones included.
    pub fn len(&self) -> usize {
        self.all.len()
    }
}

impl Index<NodeId> for Nodes {
    type Output = Node;

    #[inline]
    fn index(&self, id: NodeId) -> &Node {
        &self.all[id.0 as usize]
    }
}

impl IndexMut<NodeId> for Nodes {
    #[inline]
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.all[id.0 as usize]
    }
}
