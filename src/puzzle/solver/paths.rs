//! The turns that led to each node of a search. They are stored as parent pointers, so paths share
//! their common beginnings.

use crate::level::Moves;
use crate::rules::Event;

/// One path among the [`Paths`]. The default is the empty path, at the start.
#[derive(Clone, Copy, Default)]
pub(super) struct PathId {
    link: u32,
    turns: u32,
}

impl PathId {
    /// The length of the path, which is `g` in A*.
    pub fn turns(self) -> usize {
        self.turns as usize
    }
}

/// The last turn of a path, and the index of the link before it.
struct Link {
    previous: u32,
    turn: Event,
}

/// The turns that lead to every node, as a tree of parent pointers.
#[derive(Default)]
pub(super) struct Paths {
    links: Vec<Link>,
}

impl Paths {
    /// The path that is `path` followed by `turn`.
    #[inline]
    pub fn extend(&mut self, path: PathId, turn: Event) -> PathId {
        self.links.push(Link { previous: path.link, turn });
        PathId { link: self.links.len() as u32 - 1, turns: path.turns + 1 }
    }

    pub fn moves_to(&self, path: PathId) -> Moves {
        let link = |index: u32| self.links.get(index as usize);
        let back = std::iter::successors(link(path.link), |it| link(it.previous));
        let mut turns: Vec<Event> = back.take(path.turns()).map(|it| it.turn).collect();
        turns.reverse();
        Moves(turns)
    }

    pub fn bytes(&self) -> u64 {
        self.links.len() as u64 * size_of::<Link>() as u64
    }
}
