//! The turns that led to each game of a search, with their beginnings shared.

use crate::level::Moves;
use crate::rules::Event;

/// A place on a [`Trail`]. The default is the start.
#[derive(Clone, Copy, Default)]
pub(super) struct Waypoint {
    footprint: u32,
    turns: u32,
}

impl Waypoint {
    /// How many turns lead here.
    pub fn turns(self) -> usize {
        self.turns as usize
    }
}

struct Footprint {
    previous: u32,
    turn: Event,
}

#[derive(Default)]
pub(super) struct Trail {
    footprints: Vec<Footprint>,
}

impl Trail {
    /// The place that `turn` leads to from `waypoint`.
    #[inline]
    pub fn extend(&mut self, waypoint: Waypoint, turn: Event) -> Waypoint {
        self.footprints.push(Footprint { previous: waypoint.footprint, turn });
        Waypoint { footprint: self.footprints.len() as u32 - 1, turns: waypoint.turns + 1 }
    }

    pub fn moves_to(&self, waypoint: Waypoint) -> Moves {
        let footprint = |index: u32| self.footprints.get(index as usize);
        let back =
            std::iter::successors(footprint(waypoint.footprint), |it| footprint(it.previous));
        let mut turns: Vec<Event> = back.take(waypoint.turns()).map(|it| it.turn).collect();
        turns.reverse();
        Moves(turns)
    }

    pub fn bytes(&self) -> u64 {
        self.footprints.len() as u64 * size_of::<Footprint>() as u64
    }
}
