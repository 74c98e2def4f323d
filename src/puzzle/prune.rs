//! Taking back what does nothing.

use super::Verdict;
use super::climb::Candidate;
use super::edit::is_piece;
use super::judge::Judge;
use crate::rules::Setup;

/// What is left of a candidate.
pub(super) struct Pruned {
    pub setup: Setup,
    /// Whether everything left is proved to matter. It is not if the judge gave up.
    pub is_minimal: bool,
}

/// Gives each place the floor or wall that it has in `base`, wherever the par stays the same.
pub(super) async fn prune(candidate: &Candidate, base: &Setup, judge: &mut Judge<'_>) -> Pruned {
    let mut setup = candidate.setup.clone();
    loop {
        let before = setup.clone();
        for at in base.grid().places() {
            let plain = base.cell(at);
            if is_piece(plain) || before.cell(at) == plain || at == before.prey() {
                continue;
            }
            let mut trial = setup.clone();
            trial.put(at, plain);
            match judge.verdict(&trial).await {
                Verdict::GaveUp => return Pruned { setup, is_minimal: false },
                verdict if verdict.par() == Some(candidate.par) => setup = trial,
                _ => {}
            }
        }
        // One removal can leave an earlier piece with nothing to do.
        if setup == before {
            return Pruned { setup, is_minimal: true };
        }
    }
}
