//! What each round brings: the difficulty curve.

use crate::rules::Kind::{self, Interceptor as I, Line as L, Simple as S, Tracker as T};

/// The recipe for a round, whatever the seed.
#[derive(Clone, Copy)]
pub(super) struct Stage {
    pub(super) tip: &'static str,
    pub(super) predators: &'static [Kind],
    pub(super) pits: usize,
    pub(super) berries: usize,
    pub(super) tick_millis: u16,
}

const STAGES: [Stage; 7] = [
    Stage {
        tip: "Take every berry. Keep running, and let the walls stop you at the corners.",
        predators: &[L],
        pits: 0,
        berries: 99,
        tick_millis: 130,
    },
    Stage {
        tip: "Pits swallow predators. Put one between you and the yellow line.",
        predators: &[L],
        pits: 2,
        berries: 99,
        tick_millis: 130,
    },
    Stage {
        tip: "The tracker steps around pits. Lure it into another predator instead.",
        predators: &[L, T],
        pits: 4,
        berries: 99,
        tick_millis: 130,
    },
    Stage {
        tip: "Walls stop the line predator, but the tracker finds a way round.",
        predators: &[L, T],
        pits: 2,
        berries: 30,
        tick_millis: 130,
    },
    Stage {
        tip: "The simple predator heads straight for you, and slides along walls.",
        predators: &[L, T, S],
        pits: 2,
        berries: 30,
        tick_millis: 130,
    },
    Stage {
        tip: "The interceptor aims at where you are going. Turn, and it has to think again.",
        predators: &[L, T, I],
        pits: 2,
        berries: 30,
        tick_millis: 130,
    },
    Stage {
        tip: "All four at once. Predators that meet on one tile are gone.",
        predators: &[L, T, I, S],
        pits: 2,
        berries: 30,
        tick_millis: 130,
    },
];

impl Stage {
    pub(super) fn of(round: u32) -> Self {
        STAGES[(round.max(1) as usize).min(STAGES.len()) - 1]
    }
}
