//! The predators' plans, found by playing ahead with the prey standing still.

use super::routes::Routes;
use super::{Board, Fate, Happening, Kind, Pos, Predator};

/// Searching this many tiles for the trackers is counted as one tile of a plan.
const SEARCHED_PER_TILE: usize = 128;

/// What one predator will do if the prey stands still: its yellow dots.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// [Whose](Predator::id) it is.
    pub id: usize,
    /// How it chases.
    pub kind: Kind,
    /// Where it stands now.
    pub from: Pos,
    /// The tiles it will step on, in order.
    pub walked: Vec<Pos>,
    /// The rest of its path, past the wall, pit or crash that will stop it.
    pub beyond: Vec<Pos>,
    /// What happens on the last tile walked. `None` if the plan was cut short before that.
    pub ending: Option<Ending>,
    /// Where its path leads, if that is not to the prey.
    pub aim: Option<Pos>,
}

/// How a plan ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// On the prey.
    Reaches,
    /// At a wall, or with no route.
    Stuck,
    /// In a pit, or in another predator.
    Lost(Fate),
}

impl Plan {
    fn new(predator: &Predator, prey: Pos) -> Self {
        let (id, kind, from) = (predator.id(), predator.kind(), predator.at());
        let aim =
            Some(predator.path().end()).filter(|&end| predator.path().len() > 0 && end != prey);
        Self { id, kind, from, walked: Vec::new(), beyond: Vec::new(), ending: None, aim }
    }

    /// The tile that it ends on.
    pub fn end(&self) -> Pos {
        self.walked.last().copied().unwrap_or(self.from)
    }
}

/// One plan for each predator on `start`. A capture stops only the captor, so all plans are whole.
pub(super) fn plans(start: &Board, most_tiles: usize, with_losses: bool) -> Vec<Plan> {
    let mut plans: Vec<Plan> = start.predators.iter().map(|it| Plan::new(it, start.prey)).collect();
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
            board.remove_losses(&mut |happening| {
                let Happening::Lost { id, fate, .. } = happening else { return };
                let index = plans.partition_point(|plan| plan.id < id);
                plans[index].ending = Some(Ending::Lost(fate));
                filled |= fate == Fate::Pit;
            });
        }
        if filled {
            tiles += std::mem::take(&mut routes).searched() / SEARCHED_PER_TILE;
        }
    }
    let share = most_tiles.saturating_sub(tiles) / plans.len().max(1);
    for (plan, predator) in plans.iter_mut().zip(&last_seen) {
        if predator.at() == start.prey {
            plan.ending = Some(Ending::Reaches);
        } else if !moving {
            plan.ending = plan.ending.or(Some(Ending::Stuck));
            plan.beyond = predator.path().clone().take(share).collect();
        }
    }
    plans
}
