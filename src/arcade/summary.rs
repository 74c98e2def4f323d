//! The statistics of a run, for the results screen.

use super::RunEvent;
use std::time::Duration;

/// What a run has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// The ticks played.
    pub ticks: u32,
    /// How long those ticks take at normal speed, without hurrying.
    pub time: Duration,
    /// The waves announced.
    pub waves: u32,
    /// The predators destroyed, in any way.
    pub destroyed: u32,
    /// The berries eaten.
    pub berries: u32,
    /// The near misses.
    pub near_misses: u32,
    /// The most predators destroyed while the prey stood on one tile.
    pub longest_chain: u32,
    /// The highest value that the multiplier rose to, or 0 if it never rose.
    pub top_multiplier: u32,
    /// The chain that earned the most points, if there was any chain.
    pub best_moment: Option<BestChain>,
    latest_chain_points: u32,
}

/// One chain: the kills while the prey stood on one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestChain {
    /// How many predators were destroyed.
    pub chain: u32,
    /// The points that they earned together.
    pub points: u32,
    /// How many [ticks](Summary::ticks) the run had had at the last kill.
    pub tick: u32,
}

impl Summary {
    pub(super) fn note(&mut self, run_event: RunEvent) {
        match run_event {
            RunEvent::Destroyed(kill) => {
                self.destroyed += 1;
                if kill.chain > 0 {
                    self.note_chain_kill(kill.chain, kill.points);
                }
            }
            RunEvent::BerryEaten { multiplier, .. } => {
                self.berries += 1;
                self.top_multiplier = self.top_multiplier.max(multiplier);
            }
            RunEvent::NearMiss { multiplier, .. } => {
                self.near_misses += 1;
                self.top_multiplier = self.top_multiplier.max(multiplier);
            }
            RunEvent::WaveAnnounced => self.waves += 1,
            _ => {}
        }
    }

    fn note_chain_kill(&mut self, chain: u32, points: u32) {
        let points = points.saturating_add(if chain > 1 { self.latest_chain_points } else { 0 });
        (self.latest_chain_points, self.longest_chain) = (points, self.longest_chain.max(chain));
        if self.best_moment.is_none_or(|best| points > best.points) {
            self.best_moment = Some(BestChain { chain, points, tick: self.ticks });
        }
    }
}
