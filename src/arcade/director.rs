//! When the next wave comes, and out of which burrows.

use super::Field;
use super::arena::burrows;
use super::stage::Stage;
use crate::random::Random;
use crate::rules::{Kind, Pos, Report, Spawn};
use std::iter::repeat_n;

/// Ticks in a row on which no predator got on, after which a wave is due.
const LULL: u32 = 2;
/// No predator comes out nearer to where the prey is when it is announced.
const CLEARANCE: u32 = 5;
const TRIES: usize = 64;
/// How many more burrows a pack's stretch of the edge has than it needs.
const SPARE_BURROWS: usize = 4;
const LINKS_PER_FOLLOWER: u32 = 2;
const MOST_FOLLOWERS: u32 = 4;

/// Keeps count of how the present wave is going.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Director {
    since_wave: u32,
    idle: u32,
    longest_chain: u32,
}

impl Director {
    /// Counts a tick that left `field` as it is.
    pub fn count(&mut self, field: &Field, report: &Report) {
        let is_busy = report.predators_moved() || field.incoming().is_some();
        self.since_wave += 1;
        self.idle = if is_busy { 0 } else { self.idle + 1 };
        self.longest_chain = self.longest_chain.max(field.chain());
    }

    /// Whether a wave is due. None cuts into a stand that is still playing out, so what the board
    /// promised for it holds.
    pub fn is_due(&self, stage: &Stage, has_run: bool) -> bool {
        self.idle >= LULL || (has_run && self.since_wave >= stage.patience)
    }

    /// The next pack: the best of a few ways to place it.
    pub fn muster(&mut self, field: &Field, stage: &Stage, mut random: Random) -> Vec<Spawn> {
        // A long chain draws a crowd, which makes a longer one possible. Beginners never meet it.
        let crowd = (std::mem::take(self).longest_chain / LINKS_PER_FOLLOWER).min(MOST_FOLLOWERS);
        let kinds = Vec::from_iter(stage.pack().chain(repeat_n(Kind::Line, crowd as usize)));
        let board = field.game().board();
        let mut open = burrows(board.terrain().grid());
        open.retain(|burrow| burrow.reach(board.prey()) >= CLEARANCE);
        let (mut best, mut best_merit) = (Vec::new(), None);
        for _ in 0..TRIES {
            let pack = place(&kinds, &open, &mut random);
            let merit = Some(Merit::of(&pack, field));
            if merit > best_merit {
                (best, best_merit) = (pack, merit);
            }
            if best_merit == Some(Merit::Puzzle) {
                break;
            }
        }
        best
    }
}

/// How good a pack is to play against, worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    /// The prey need not move.
    Harmless,
    /// Staying put means capture.
    Threat,
    /// And there is a trap nearby.
    Puzzle,
}

impl Merit {
    fn of(pack: &[Spawn], field: &Field) -> Self {
        let mut trial = field.clone();
        trial.announce(pack);
        match trial.stand().capture {
            None => Self::Harmless,
            Some(_) if trial.spots().is_empty() => Self::Threat,
            Some(_) => Self::Puzzle,
        }
    }
}

/// Draws from one stretch of the edge, so that a pack comes from one side and can be herded.
fn place(kinds: &[Kind], open: &[Pos], random: &mut Random) -> Vec<Spawn> {
    let length = (kinds.len() + SPARE_BURROWS).min(open.len());
    let stretch = open.iter().cycle().skip(random.below(open.len())).take(length);
    let mut stretch: Vec<Pos> = stretch.copied().collect();
    let spawn = |&kind| Spawn { kind, at: stretch.swap_remove(random.below(stretch.len())) };
    kinds.iter().take(length).map(spawn).collect()
}
