//! A run's figures, for its results.

use super::Feat;
use std::time::Duration;

/// What a run has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// The ticks played.
    pub beats: u32,
    /// How long they take at normal speed, unhurried.
    pub time: Duration,
    /// The waves announced.
    pub waves: u32,
    /// The predators lost, in whatever way.
    pub destroyed: u32,
    /// The berries eaten.
    pub berries: u32,
    /// The near misses.
    pub near_misses: u32,
    /// The most predators lost in one stand.
    pub longest_chain: u32,
    /// The highest that the multiplier rose; 0 if it never did.
    pub top_multiplier: u32,
    /// The chain that paid most, if there was a chain.
    pub best_moment: Option<Highlight>,
    latest_chain_points: u32,
}

/// One chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Highlight {
    /// The predators lost in it.
    pub chain: u32,
    /// What they paid.
    pub points: u32,
    /// The run's [beats](Summary::beats) at its last loss.
    pub beat: u32,
}

impl Summary {
    pub(super) fn note(&mut self, feat: Feat) {
        match feat {
            Feat::Destroyed(payoff) => {
                self.destroyed += 1;
                if payoff.chain > 0 {
                    self.note_link(payoff.chain, payoff.points);
                }
            }
            Feat::BerryEaten { multiplier, .. } => {
                self.berries += 1;
                self.top_multiplier = self.top_multiplier.max(multiplier);
            }
            Feat::NearMiss { multiplier, .. } => {
                self.near_misses += 1;
                self.top_multiplier = self.top_multiplier.max(multiplier);
            }
            Feat::WaveAnnounced => self.waves += 1,
            _ => {}
        }
    }

    fn note_link(&mut self, chain: u32, points: u32) {
        let points = points.saturating_add(if chain > 1 { self.latest_chain_points } else { 0 });
        (self.latest_chain_points, self.longest_chain) = (points, self.longest_chain.max(chain));
        if self.best_moment.is_none_or(|best| points > best.points) {
            self.best_moment = Some(Highlight { chain, points, beat: self.beats });
        }
    }
}
