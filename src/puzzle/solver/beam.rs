//! The order of a scout: one turn at a time, and of each turn only the most hopeful leads.

use super::pass::{Frontier, Ruling};
use super::tree::{Lead, Outlook};
use crate::rules::Pos;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// What a scout holds against a lead besides its tour, in turns.
#[derive(Clone, Copy)]
struct Taste {
    per_stray: usize,
    per_predator: usize,
}

/// No one taste suits every level, so the scouts take them in turn. It is often worth a detour to be
/// rid of a predator, but some wins need it, to fill a pit or hold a plate.
const TASTES: [Taste; 3] = [
    Taste { per_stray: 10, per_predator: 0 },
    Taste { per_stray: 10, per_predator: 16 },
    Taste { per_stray: 3, per_predator: 8 },
];

/// The turns held against a lead for each earlier one to the same tile. This spreads the beam, so that no one trap ends it.
const PER_RIVAL: usize = 2;

/// A beam that is full for this many turns, and comes no nearer to a win, has lost its way.
const PATIENCE: usize = 64;

/// A breadth-first search that abandons the rest of a turn's leads once the next turn has enough.
pub(super) struct Beam {
    width: usize,
    taste: Taste,
    this_turn: Tier,
    next_turn: Tier,
    /// The least that any lead has had left to do, and for how many turns the beam was full since.
    nearest: usize,
    idle_turns: usize,
    least_missed: Option<usize>,
}

#[derive(Default)]
struct Tier {
    by_rank: BTreeMap<usize, Vec<Contender>>,
    /// How many leads were added, in all and to each tile.
    added: usize,
    rivals: FxHashMap<Pos, usize>,
}

struct Contender {
    lead: Lead,
    least_turns: usize,
}

impl Beam {
    /// A beam of about 2 to the power of `order` leads for each turn.
    pub fn new(order: u32) -> Self {
        Self {
            width: 2_usize.saturating_pow(order),
            taste: TASTES[order as usize % TASTES.len()],
            this_turn: Tier::default(),
            next_turn: Tier::default(),
            nearest: usize::MAX,
            idle_turns: 0,
            least_missed: None,
        }
    }

    fn is_full(&self) -> bool {
        self.next_turn.added >= self.width
    }
}

impl Frontier for Beam {
    fn add(&mut self, lead: Lead, outlook: Outlook) {
        let Outlook { least_turns, to, tour, strays, predators } = outlook;
        let to_do = tour + self.taste.per_stray * strays;
        if to_do < self.nearest {
            (self.nearest, self.idle_turns) = (to_do, 0);
        }
        let tier = &mut self.next_turn;
        let rivals = tier.rivals.entry(to).or_default();
        let rank = to_do + self.taste.per_predator * predators + PER_RIVAL * *rivals;
        tier.by_rank.entry(rank).or_default().push(Contender { lead, least_turns });
        *rivals += 1;
        tier.added += 1;
    }

    fn choose(&mut self, _to_beat: usize) -> Option<Ruling> {
        if self.this_turn.by_rank.is_empty() {
            self.idle_turns += usize::from(self.is_full());
            self.this_turn = std::mem::take(&mut self.next_turn);
        }
        let mut best = self.this_turn.by_rank.first_entry()?;
        let Contender { lead, least_turns } = best.get_mut().pop().expect("no rank is left empty");
        if best.get().is_empty() {
            best.remove();
        }
        if !self.is_full() && self.idle_turns < PATIENCE {
            return Some(Ruling::Follow(lead));
        }
        self.least_missed = self.least_missed.into_iter().chain([least_turns]).min();
        Some(Ruling::Abandon(lead))
    }

    fn least_missed(&self) -> Option<usize> {
        self.least_missed
    }
}
