//! The predators' plans, which the game shows as yellow dots.
//!
//! A plan is found by simulation: a copy of the board is played ahead by the real rules, with the
//! prey standing still. So a plan cannot disagree with what then happens.

use super::pathfinding::Pathfinder;
use super::{
    Board, Fate, GateSymbol, Grid, Happening, Kind, Line, PendingWave, Pos, Predator, Stop,
};

/// Against the limit on planned tiles, this many tiles of pathfinding count as one.
const SEARCHED_PER_TILE: usize = 128;

/// What one predator will do if the prey stands still: its yellow dots.
///
/// The plan of a predator that [dashes](Motion::Dash) is its next dash alone. Once it has locked
/// its lane, `walked` and `beyond` together are that lane, wherever the prey goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The [id](Predator::id) of the predator.
    pub id: usize,
    /// The kind of the predator.
    pub kind: Kind,
    /// Whether it will cross the tiles one by one, or all at once.
    pub motion: Motion,
    /// Where it stands now.
    pub from: Pos,
    /// The tiles it will step on, in order.
    pub walked: Vec<Pos>,
    /// The rest of its path, past whatever will stop it.
    pub beyond: Vec<Pos>,
    /// What happens on the last tile walked. `None` if the plan was cut short before that.
    pub ending: Option<Ending>,
    /// What stops it, if the plan ends [stuck](Ending::Stuck). `None` if it goes round in circles.
    pub stopped_by: Option<Stop>,
    /// The ticks until it is destroyed, if it will be.
    pub lost_in: Option<u32>,
    /// Where its path leads, if that is not to the prey.
    pub aim: Option<Pos>,
}

/// How a predator crosses the tiles of its plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// One tile on each tick.
    Steps,
    /// All of them on one tick, after a wind-up.
    Dash {
        /// The ticks until the dash, counting that tick. `None` while no lane is locked.
        countdown: Option<u8>,
    },
}

impl Motion {
    /// Whether it is a dash, with a lane locked or not.
    pub fn is_dash(self) -> bool {
        matches!(self, Self::Dash { .. })
    }

    /// The ticks until the dash, if a lane is locked.
    pub fn countdown(self) -> Option<u8> {
        if let Self::Dash { countdown } = self { countdown } else { None }
    }
}

/// How a plan ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// On the prey.
    Reaches,
    /// [Stopped](Plan::stopped_by), or going round in circles.
    Stuck,
    /// At the end of a dash that passes the prey by.
    Misses,
    /// In a pit, in a crash with another predator, or under a dash.
    Lost(Fate),
}

impl Plan {
    /// The tile that the plan ends on.
    pub fn end(&self) -> Pos {
        self.walked.last().copied().unwrap_or(self.from)
    }

    /// If the predator will come to rest on a plate of `grid`, and so hold it down, its symbol.
    pub fn plate_held(&self, grid: &Grid) -> Option<GateSymbol> {
        let stays = matches!(self.ending, Some(Ending::Stuck | Ending::Misses));
        grid.get(self.end()).plate_of().filter(|_| stays)
    }
}

/// Builds one predator's plan from what it does in the simulation.
struct PlanBuilder {
    plan: Plan,
    /// What is left of the predator's path.
    remaining_path: Line,
    /// Why it did not move on the latest tick, if it did not.
    stop: Option<Stop>,
}

impl PlanBuilder {
    fn new(predator: &Predator, prey: Pos) -> Self {
        let path = predator.path();
        let plan = Plan {
            id: predator.id(),
            kind: predator.kind(),
            motion: predator.motion(),
            from: predator.at(),
            walked: Vec::new(),
            beyond: Vec::new(),
            ending: (predator.at() == prey).then_some(Ending::Reaches),
            stopped_by: None,
            lost_in: None,
            aim: Some(path.end()).filter(|&end| path.len() > 0 && end != prey),
        };
        Self { plan, remaining_path: path, stop: None }
    }

    /// Adds what `predator` did on one tick. Returns how many tiles that counts as, at least one.
    fn record(&mut self, predator: &Predator, happening: Happening, prey: Pos) -> usize {
        let plan = &mut self.plan;
        if plan.ending.is_some() {
            return 1;
        }
        let mut tiles = 1;
        if let Happening::Dashed { from, to, .. } = happening {
            tiles = from.chebyshev_distance(to) as usize;
            plan.walked.extend(self.remaining_path.by_ref().take(tiles));
            plan.ending = Some(Ending::Misses);
        } else {
            if let Happening::Stepped { to, .. } = happening {
                plan.walked.push(to);
            }
            self.remaining_path = predator.path();
        }
        self.stop = if let Happening::Stopped { why, .. } = happening { Some(why) } else { None };
        if predator.at() == prey {
            plan.ending = Some(Ending::Reaches);
        }
        tiles
    }

    fn record_loss(&mut self, fate: Fate, at: Pos, ticks: u32) {
        // A predator whose dash has missed may be lost on a later one, which is not in its plan.
        let is_later_dash = self.plan.ending == Some(Ending::Misses) && at != self.plan.end();
        if self.plan.ending != Some(Ending::Reaches) && !is_later_dash {
            (self.plan.ending, self.plan.lost_in) = (Some(Ending::Lost(fate)), Some(ticks));
        }
    }

    /// The plan. `is_complete` is false if the simulation was cut short.
    fn finish(self, is_complete: bool, max_beyond: usize) -> Plan {
        let Self { mut plan, remaining_path, stop } = self;
        if is_complete && plan.ending.is_none() {
            (plan.ending, plan.stopped_by) = (Some(Ending::Stuck), stop);
        }
        // A predator that steps onto the prey has no use for the rest of its path. A locked lane
        // stays dangerous, since the dash goes on if the prey steps aside.
        if is_complete && (plan.ending != Some(Ending::Reaches) || plan.motion.is_dash()) {
            plan.beyond = remaining_path.take(max_beyond).collect();
        }
        plan
    }
}

/// One plan for each predator on `start` or in `wave`, of about `max_tiles` in all.
///
/// A capture stops only the captor and not the simulation, so that every plan runs to its end.
/// `with_losses` is false for a free chase, in which no predator is destroyed.
pub(super) fn forecast(
    start: &Board,
    wave: Option<&PendingWave>,
    max_tiles: usize,
    with_losses: bool,
) -> Vec<Plan> {
    let prey = start.prey;
    let newcomers = wave.into_iter().flat_map(|wave| wave.newcomers(prey));
    let everyone = start.predators.iter().cloned().chain(newcomers);
    let mut builders: Vec<_> = everyone.map(|it| PlanBuilder::new(&it, prey)).collect();
    let mut board = start.clone();
    let mut pathfinder = Pathfinder::new(&board);
    // The board after each tick that opened or shut a gate, for cycle detection.
    let mut gate_changes = Vec::new();
    let mut happenings = Vec::with_capacity(builders.len());
    let (mut tiles, mut ticks, mut is_moving) = (0, 0, true);
    while is_moving && tiles < max_tiles {
        ticks += 1;
        if let Some(wave) = wave.filter(|wave| wave.ticks == ticks) {
            wave.enter(&mut board);
            pathfinder = Pathfinder::new(&board);
        }
        board.predators.retain(|predator| predator.at() != prey);
        let summary = board.step_predators(&mut pathfinder, &mut |it| happenings.push(it));
        is_moving = summary.has_progress || wave.is_some_and(|wave| wave.ticks > ticks);
        // Both lists are in order of id, but destroyed predators are only among the builders.
        let mut index = 0;
        for (predator, happening) in board.predators.iter().zip(happenings.drain(..)) {
            while builders[index].plan.id != predator.id() {
                index += 1;
            }
            tiles += builders[index].record(predator, happening, prey);
        }
        let mut has_filled_pit = false;
        if with_losses {
            board.remove_losses(&summary, &mut |happening| {
                let Happening::Lost { id, fate, at, .. } = happening else { return };
                let index = builders.partition_point(|builder| builder.plan.id < id);
                builders[index].record_loss(fate, at, ticks);
                has_filled_pit |= fate == Fate::Pit;
            });
        }
        let has_gate_changed = board.update_gates(&mut |_| {});
        // A tracker can step on and off a plate for ever.
        is_moving &= !(has_gate_changed && gate_changes.contains(&board));
        gate_changes.extend(has_gate_changed.then(|| board.clone()));
        if has_filled_pit || has_gate_changed {
            tiles += gate_changes.len() * board.predators.len() / SEARCHED_PER_TILE;
            tiles += pathfinder.searched_area() / SEARCHED_PER_TILE;
            pathfinder = Pathfinder::new(&board);
        }
    }
    let max_beyond = max_tiles.saturating_sub(tiles) / builders.len().max(1);
    builders.into_iter().map(|builder| builder.finish(!is_moving, max_beyond)).collect()
}
