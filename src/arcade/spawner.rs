//! The wave spawner: when the next wave comes, and out of which burrows.

use super::ArenaState;
use super::difficulty::Stage;
use super::layout::burrows;
use crate::random::Random;
use crate::rules::{Kind, Pos, Report, Spawn};
use std::iter::repeat_n;

/// A wave is due after this many ticks in a row on which no predator stepped or charged.
const IDLE_TICKS_BEFORE_WAVE: u32 = 2;
/// A wave's burrows are at least this many tiles from the prey when the wave is announced.
const MIN_DISTANCE_FROM_PREY: u32 = 5;
/// How many random placements of a wave are tried, at most.
const MAX_PLACEMENTS: usize = 64;
/// A wave is placed on a stretch of the edge that has this many more burrows than it needs.
const SPARE_BURROWS: usize = 4;
/// A wave gets one extra line predator for this many kills in the last wave's longest chain.
const KILLS_PER_EXTRA_PREDATOR: u32 = 2;
const MAX_EXTRA_PREDATORS: u32 = 4;

/// Watches how the present wave is going, and chooses the next.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Spawner {
    ticks_since_wave: u32,
    idle_ticks: u32,
    longest_chain: u32,
}

impl Spawner {
    /// Notes a tick. `arena` is the state after it.
    pub fn note_tick(&mut self, arena: &ArenaState, report: &Report) {
        let is_busy = report.predators_moved() || arena.incoming().is_some();
        self.ticks_since_wave += 1;
        self.idle_ticks = if is_busy { 0 } else { self.idle_ticks + 1 };
        self.longest_chain = self.longest_chain.max(arena.chain());
    }

    /// Whether the next wave should be announced now.
    ///
    /// While the prey stands still, no wave comes until the predators have come to rest. So the
    /// forecast of what standing still would do always comes true.
    pub fn is_due(&self, stage: &Stage, prey_has_moved: bool) -> bool {
        self.idle_ticks >= IDLE_TICKS_BEFORE_WAVE
            || (prey_has_moved && self.ticks_since_wave >= stage.max_ticks_per_wave)
    }

    /// Chooses the predators of the next wave, and the best of several random placements for them.
    pub fn next_wave(
        &mut self,
        arena: &ArenaState,
        stage: &Stage,
        mut random: Random,
    ) -> Vec<Spawn> {
        // A long chain brings more predators, which makes a longer one possible. Beginners make no
        // chains, and so never meet these.
        let extra = (std::mem::take(self).longest_chain / KILLS_PER_EXTRA_PREDATOR)
            .min(MAX_EXTRA_PREDATORS);
        let kinds = Vec::from_iter(stage.kinds().chain(repeat_n(Kind::Line, extra as usize)));
        let board = arena.game().board();
        let mut open = burrows(board.terrain().grid());
        open.retain(|burrow| burrow.chebyshev_distance(board.prey()) >= MIN_DISTANCE_FROM_PREY);
        let (mut best, mut best_quality) = (Vec::new(), None);
        for _ in 0..MAX_PLACEMENTS {
            let spawns = place(&kinds, &open, &mut random);
            let quality = Some(Quality::of(&spawns, arena));
            if quality > best_quality {
                (best, best_quality) = (spawns, quality);
            }
            if best_quality == Some(Quality::ThreatWithTrap) {
                break;
            }
        }
        best
    }
}

/// How interesting a placement is to play against, worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Quality {
    /// The prey is safe if it stands still.
    Harmless,
    /// Standing still means capture.
    Threat,
    /// Standing still means capture, and there is a trap spot nearby.
    ThreatWithTrap,
}

impl Quality {
    fn of(spawns: &[Spawn], arena: &ArenaState) -> Self {
        let mut trial = arena.clone();
        trial.announce(spawns);
        match trial.forecast_standing_still().capture {
            None => Self::Harmless,
            Some(_) if trial.trap_spots().is_empty() => Self::Threat,
            Some(_) => Self::ThreatWithTrap,
        }
    }
}

/// Puts `kinds` in random burrows on one stretch of the edge, so that the wave comes from one side
/// and can be herded. `open` lists the allowed burrows in order round the edge.
fn place(kinds: &[Kind], open: &[Pos], random: &mut Random) -> Vec<Spawn> {
    let length = (kinds.len() + SPARE_BURROWS).min(open.len());
    let stretch = open.iter().cycle().skip(random.below(open.len())).take(length);
    let mut stretch: Vec<Pos> = stretch.copied().collect();
    let spawn = |&kind| Spawn { kind, at: stretch.swap_remove(random.below(stretch.len())) };
    kinds.iter().take(length).map(spawn).collect()
}
