//! Taking back what does nothing.

use super::Verdict;
use super::climb::Draft;
use super::edit::is_piece;
use super::judge::Judge;
use crate::rules::Setup;

/// What is left of a draft.
pub(super) struct Pruned {
    pub setup: Setup,
    /// Whether everything left is proved to matter. It is not if the judge gave up.
    pub is_minimal: bool,
}

/// Gives each place the floor or wall that it has in `base`, wherever the par stays the same.
pub(super) fn prune(draft: &Draft, base: &Setup, judge: &mut Judge) -> Pruned {
    let mut pruned = Pruned { setup: draft.setup.clone(), is_minimal: true };
    loop {
        let before = pruned.setup.clone();
        for at in base.grid().places() {
            let plain = base.cell(at);
            if is_piece(plain) || before.cell(at) == plain || at == before.prey() {
                continue;
            }
            let mut trial = pruned.setup.clone();
            trial.put(at, plain);
            match judge.verdict(&trial) {
                Verdict::GaveUp => return Pruned { is_minimal: false, ..pruned },
                verdict if verdict.par() == Some(draft.par) => pruned.setup = trial,
                _ => {}
            }
        }
        // One removal can leave an earlier piece with nothing to do.
        if pruned.setup == before {
            return pruned;
        }
    }
}
