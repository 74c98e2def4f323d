//! The difficulty curve. Waves first grow and gain new kinds of predator; only late in a run do the
//! ticks get faster.

use crate::level::TickInterval;
use crate::rules::Kind::{self, Charger, Interceptor, Line, Simple};

/// One row of the difficulty table: what the waves are like from some point of the run on.
#[derive(Debug)]
pub(super) struct Stage {
    /// How many ticks the run must have had for this stage to begin.
    from_tick: u32,
    /// How many line predators a wave has.
    line_predators: usize,
    /// The other predators in a wave.
    others: &'static [Kind],
    /// After this many ticks a prey that keeps running gets the next wave, even if the last one is
    /// still on the board.
    pub max_ticks_per_wave: u32,
    tick_millis: u16,
    /// The sentence that teaches what is new in this stage.
    pub tip: &'static str,
}

const PIT_TIP: &str = "Stand so that its yellow line crosses a pit, and keep still.";
const BERRY_TIP: &str = "Take the berries they drop: each adds 1 to your multiplier.";
const CHAIN_TIP: &str = "Keep still: each one lost in a row pays double the last.";
const HURRY_TIP: &str = "A green ring means that you are safe, and can hurry them along.";
const CHARGER_TIP: &str =
    "The charger locks its line once it sees you. Aim it at others, then step aside.";
const NEAR_MISS_TIP: &str =
    "One lost right beside you is a near miss, and adds to your multiplier.";
const SIMPLE_TIP: &str = "The simple one goes diagonally first, and then straight.";
const INTERCEPTOR_TIP: &str = "The interceptor aims ahead of your last step.";
const FASTER_TIP: &str = "From here on, the beat gets faster.";

const fn stage(
    from_tick: u32,
    line_predators: usize,
    others: &'static [Kind],
    max_ticks_per_wave: u32,
    tick_millis: u16,
    tip: &'static str,
) -> Stage {
    Stage { from_tick, line_predators, others, max_ticks_per_wave, tick_millis, tip }
}

static STAGES: [Stage; 14] = [
    stage(0, 1, &[], 70, 400, PIT_TIP),
    stage(30, 2, &[], 70, 400, BERRY_TIP),
    stage(65, 3, &[], 70, 400, CHAIN_TIP),
    stage(100, 3, &[], 70, 400, HURRY_TIP),
    stage(135, 2, &[Charger], 70, 400, CHARGER_TIP),
    stage(185, 2, &[Charger], 65, 400, NEAR_MISS_TIP),
    stage(240, 2, &[Charger, Simple], 60, 400, SIMPLE_TIP),
    stage(300, 2, &[Charger, Interceptor], 55, 400, INTERCEPTOR_TIP),
    stage(370, 2, &[Charger, Charger, Interceptor], 50, 400, ""),
    stage(440, 2, &[Charger, Charger, Interceptor], 45, 370, FASTER_TIP),
    stage(520, 3, &[Charger, Charger, Interceptor, Interceptor], 40, 345, ""),
    stage(640, 4, &[Charger, Charger, Interceptor, Interceptor], 30, 325, ""),
    stage(780, 5, &[Charger, Charger, Charger, Interceptor], 20, 300, ""),
    stage(960, 7, &[Charger, Charger, Charger, Interceptor, Interceptor], 10, 250, ""),
];

impl Stage {
    pub fn first() -> &'static Self {
        &STAGES[0]
    }

    /// The stage of the next wave, once the run has had `ticks`. It moves on by one row at most, so
    /// that no stage or tip is skipped.
    pub fn next_at(&'static self, ticks: u32) -> &'static Self {
        let next = STAGES.iter().find(|stage| stage.from_tick > self.from_tick);
        next.filter(|next| next.from_tick <= ticks).unwrap_or(self)
    }

    /// The predators of one wave.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> {
        self.others.iter().copied().chain(std::iter::repeat_n(Line, self.line_predators))
    }

    pub fn tick(&self) -> TickInterval {
        TickInterval::nearest(self.tick_millis)
    }
}
