//! The search for a deeper puzzle: chance proposes, and the solver judges.

use super::edit::edit;
use super::judge::Judge;
use crate::random::Random;
use crate::rules::{Cell, Setup, Tile};

/// A setup that is proved winnable.
#[derive(Clone)]
pub(super) struct Candidate {
    pub setup: Setup,
    pub par: usize,
    /// The turns that predators and pits add to the plain walk. Climbing on the par alone would
    /// build long corridors, which are no puzzle.
    pub depth: usize,
}

impl Candidate {
    /// `None` unless `judge` finds a win.
    pub(super) async fn new(setup: Setup, judge: &mut Judge<'_>) -> Option<Self> {
        let par = judge.verdict(&setup).await.par()?;
        let is_danger = |cell| matches!(cell, Cell::Predator(_) | Cell::Empty(Tile::Pit));
        let walk = judge.par_without(&setup, is_danger).await?;
        Some(Self { setup, par, depth: par - walk })
    }

    /// A candidate one or two edits away, if the ones tried lose no depth. Edits that gain none are
    /// kept too, since most gains need several walls that each do nothing alone.
    pub(super) async fn step(&self, random: &mut Random, judge: &mut Judge<'_>) -> Option<Self> {
        let mut setup = self.setup.clone();
        for _ in 0..random.within(1..=2) {
            edit(&mut setup, random);
        }
        Self::new(setup, judge).await.filter(|next| next.depth >= self.depth)
    }
}
