//! How danger rises: by numbers first, and by tempo late.

use crate::level::Tick;
use crate::rules::Kind::{self, Charger, Interceptor, Line, Simple};

/// What the waves are like from some beat of the run on.
#[derive(Debug)]
pub(super) struct Stage {
    from_beat: u32,
    /// The line predators in a wave.
    lines: usize,
    /// Who comes with them.
    escort: &'static [Kind],
    /// The beats after which the next wave comes, though this one is still about.
    pub patience: u32,
    tick_millis: u16,
    pub tip: &'static str,
}

const PIT: &str = "Stand so that its yellow line crosses a pit, and keep still.";
const BERRY: &str = "Take the berries they drop: each adds 1 to your multiplier.";
const CHAIN: &str = "Keep still: each one lost in a row pays double the last.";
const HURRY: &str = "A green ring means that you are safe, and can hurry them along.";
const CHARGER: &str =
    "The charger locks its line once it sees you. Aim it at others, then step aside.";
const NEAR: &str = "One lost right beside you is a near miss, and adds to your multiplier.";
const SIMPLE: &str = "The simple one goes diagonally first, and then straight.";
const AHEAD: &str = "The interceptor aims ahead of your last step.";
const FASTER: &str = "From here on, the beat gets faster.";

const fn stage(
    from_beat: u32,
    lines: usize,
    escort: &'static [Kind],
    patience: u32,
    tick_millis: u16,
    tip: &'static str,
) -> Stage {
    Stage { from_beat, lines, escort, patience, tick_millis, tip }
}

static STAGES: [Stage; 14] = [
    stage(0, 1, &[], 70, 400, PIT),
    stage(30, 2, &[], 70, 400, BERRY),
    stage(65, 3, &[], 70, 400, CHAIN),
    stage(100, 3, &[], 70, 400, HURRY),
    stage(135, 2, &[Charger], 70, 400, CHARGER),
    stage(185, 2, &[Charger], 65, 400, NEAR),
    stage(240, 2, &[Charger, Simple], 60, 400, SIMPLE),
    stage(300, 2, &[Charger, Interceptor], 55, 400, AHEAD),
    stage(370, 2, &[Charger, Charger, Interceptor], 50, 400, ""),
    stage(440, 2, &[Charger, Charger, Interceptor], 45, 370, FASTER),
    stage(520, 3, &[Charger, Charger, Interceptor, Interceptor], 40, 345, ""),
    stage(640, 4, &[Charger, Charger, Interceptor, Interceptor], 30, 325, ""),
    stage(780, 5, &[Charger, Charger, Charger, Interceptor], 20, 300, ""),
    stage(960, 7, &[Charger, Charger, Charger, Interceptor, Interceptor], 10, 250, ""),
];

impl Stage {
    pub fn first() -> &'static Self {
        &STAGES[0]
    }

    /// The stage of the next wave, once a run has had `beats`. None is skipped, nor is its lesson.
    pub fn then(&'static self, beats: u32) -> &'static Self {
        let next = STAGES.iter().find(|stage| stage.from_beat > self.from_beat);
        next.filter(|next| next.from_beat <= beats).unwrap_or(self)
    }

    pub fn pack(&self) -> impl Iterator<Item = Kind> {
        self.escort.iter().copied().chain(std::iter::repeat_n(Line, self.lines))
    }

    pub fn tick(&self) -> Tick {
        Tick::nearest(self.tick_millis)
    }
}
