//! Predators that join a game that is under way, as the arcade's waves do.

use super::{Board, Pos, Predator, Spawn};

/// A wave of predators that will arrive just before a later tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PendingWave {
    /// The ticks to go, counting the one on which the newcomers take their first step.
    pub ticks: u32,
    /// The first newcomer's id. It is above every id in the game.
    pub first_id: usize,
    pub spawns: Vec<Spawn>,
    /// Filled pits that open again, unless someone stands there.
    pub pits: Vec<Pos>,
}

impl PendingWave {
    pub(super) fn newcomers(&self, prey: Pos) -> impl Iterator<Item = Predator> {
        let ids = self.first_id..;
        ids.zip(&self.spawns).map(move |(id, &spawn)| Predator::new(id, spawn, prey))
    }

    /// Adds the predators to `board`, and reopens the pits.
    pub(super) fn enter(&self, board: &mut Board) {
        for &pit in &self.pits {
            if pit != board.prey && board.predators.iter().all(|it| it.at() != pit) {
                board.terrain.restore(pit);
            }
        }
        board.predators.extend(self.newcomers(board.prey));
    }
}
