//! The predators' plans, found by playing ahead with the prey standing still.

use super::routes::Routes;
use super::{Board, Fate, Happening, Kind, Pos, Predator};

/// Searching this many tiles for the trackers is counted as one tile of a plan.
const SEARCHED_PER_TILE: usize = 128;

/// What one predator will do if the prey stands still: its yellow dots.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// How it chases.
    pub kind: Kind,
    /// The tiles it will step on, in order.
    pub walked: Vec<Pos>,
    /// The rest of its path, past the wall, pit or crash that will stop it.
    pub beyond: Vec<Pos>,
}

/// One plan for each predator on `start`. A capture stops only the captor, so all plans are whole.
pub(super) fn plans(start: &Board, most_tiles: usize, with_losses: bool) -> Vec<Plan> {
    let empty = |kind| Plan { kind, walked: Vec::new(), beyond: Vec::new() };
    let mut plans: Vec<Plan> = start.predators.iter().map(|each| empty(each.kind())).collect();
    let mut last_seen = start.predators.clone();
    let mut board = start.clone();
    let mut routes = Routes::default();
    let mut tiles = 0;
    let mut moving = true;
    while moving && tiles < most_tiles {
        board.predators.retain(|predator| predator.at() != start.prey);
        moving = board.step_predators(&mut routes, &mut |_| {});
        let mut index = 0;
        for predator in &board.predators {
            while last_seen[index].id() != predator.id() {
                index += 1;
            }
            if last_seen[index].at() != predator.at() {
                plans[index].walked.push(predator.at());
            }
            last_seen[index].clone_from(predator);
        }
        tiles += board.predators.len();
        let mut filled = false;
        if with_losses {
            board.remove_losses(&mut |it| {
                filled |= matches!(it, Happening::Lost { fate: Fate::Pit, .. })
            });
        }
        if filled {
            tiles += std::mem::take(&mut routes).searched() / SEARCHED_PER_TILE;
        }
    }
    if !moving {
        let share = most_tiles.saturating_sub(tiles) / plans.len().max(1);
        let stopped = |(_, predator): &(_, &Predator)| predator.at() != start.prey;
        for (plan, predator) in plans.iter_mut().zip(&last_seen).filter(stopped) {
            plan.beyond = predator.path().clone().take(share).collect();
        }
    }
    plans
}
