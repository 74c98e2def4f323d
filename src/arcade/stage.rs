//! What each round brings: the difficulty curve.
//!
//! The numbers are tuned by measurement. After changing one, see `docs/arcade.md`.

use crate::level::Tick;
use crate::rules::Kind::{self, Interceptor, Line, Simple, Tracker};

/// The recipe for a round, whatever the seed.
#[derive(Clone, Copy)]
pub(super) struct Stage {
    pub(super) tip: &'static str,
    pub(super) predators: &'static [Kind],
    pub(super) has_pits: bool,
    /// Trails are laid until there are this many, if there are lanes enough.
    pub(super) berries: usize,
    tick_millis: u16,
}

/// The first rounds, each of which brings one new thing. Walls and crowds get a slower tick.
const LESSONS: [Stage; 7] = [
    Stage {
        tip: "Take every berry. Keep running, and let the edges stop you at the corners.",
        predators: &[Line],
        has_pits: false,
        berries: 32,
        tick_millis: 110,
    },
    Stage {
        tip: "A pit stops you, but swallows a predator. Draw the yellow line across one.",
        predators: &[Line],
        has_pits: true,
        berries: 32,
        tick_millis: 140,
    },
    Stage {
        tip: "The tracker steps around pits. It never gives up, so keep moving.",
        predators: &[Tracker],
        has_pits: true,
        berries: 32,
        tick_millis: 165,
    },
    Stage {
        tip: "Walls stop the line predator, not the tracker. If the two collide, both are gone.",
        predators: &[Line, Tracker],
        has_pits: true,
        berries: 36,
        tick_millis: 175,
    },
    Stage {
        tip: "The simple predator comes straight at you, and slides along walls.",
        predators: &[Line, Tracker, Simple],
        has_pits: true,
        berries: 40,
        tick_millis: 180,
    },
    Stage {
        tip: "The interceptor aims at where you are going. Turn late, and it guesses wrong.",
        predators: &[Line, Tracker, Interceptor],
        has_pits: true,
        berries: 40,
        tick_millis: 190,
    },
    Stage {
        tip: "All four kinds at once. From here on, they get faster every round.",
        predators: &[Line, Tracker, Simple, Interceptor],
        has_pits: true,
        berries: 40,
        tick_millis: 190,
    },
];

/// After the lessons, the pack is a longer and longer start of this list.
const PACK: [Kind; 7] = [Line, Tracker, Simple, Interceptor, Tracker, Line, Interceptor];
const ROUNDS_PER_RECRUIT: usize = 4;
const SPEED_UP_MILLIS: u16 = 15;
/// Still slower than a running prey, which steps every 60 ms.
const FASTEST_MILLIS: u16 = 85;

const ADVICE: [&str; 5] = [
    "A pit is worth more than a collision, and both leave you more room.",
    "Missed a berry? Keep running, and take it on the next lap.",
    "Predators that follow you round a corner bunch up, and may collide.",
    "Before you move, read the dots: the clock waits for your first step.",
    "Predators cut corners and you cannot. Leave a corner before they close it.",
];

impl Stage {
    /// The stage of the round that has `earlier` rounds before it.
    pub(super) fn after(earlier: usize) -> Self {
        let last = LESSONS.len() - 1;
        let lesson = LESSONS[earlier.min(last)];
        let beyond = earlier.saturating_sub(last);
        if beyond == 0 {
            return lesson;
        }
        let pack = lesson.predators.len() + beyond / ROUNDS_PER_RECRUIT;
        let speed_ups = usize::from((lesson.tick_millis - FASTEST_MILLIS) / SPEED_UP_MILLIS);
        Self {
            tip: ADVICE[(beyond - 1) % ADVICE.len()],
            predators: &PACK[..pack.min(PACK.len())],
            tick_millis: lesson.tick_millis - SPEED_UP_MILLIS * beyond.min(speed_ups) as u16,
            ..lesson
        }
    }

    pub(super) fn tick(self) -> Tick {
        Tick::nearest(self.tick_millis)
    }
}
