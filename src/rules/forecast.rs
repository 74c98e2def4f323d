//! The predators' plans, found by playing ahead with the prey standing still.

use super::routes::Routes;
use super::{Board, Emblem, Fate, Grid, Happening, Influx, Kind, Line, Pos, Predator};

/// Searching this many tiles for the trackers is counted as one tile of a plan.
const SEARCHED_PER_TILE: usize = 128;

/// What one predator will do if the prey stands still: its yellow dots.
///
/// A charger's plan is its next dash alone. Once it has locked its line, `walked` and `beyond`
/// together are that line, wherever the prey goes.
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
    /// The rest of its path, past whatever will stop it.
    pub beyond: Vec<Pos>,
    /// What happens on the last tile walked. `None` if the plan was cut short before that.
    pub ending: Option<Ending>,
    /// The ticks until it is lost, if it will be.
    pub lost_in: Option<u32>,
    /// Where its path leads, if that is not to the prey.
    pub aim: Option<Pos>,
}

/// How a plan ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// On the prey.
    Reaches,
    /// At something solid, with no route, or going round in circles.
    Stuck,
    /// At the end of a dash that passes the prey by.
    Misses,
    /// In a pit, in another predator, or under a charger.
    Lost(Fate),
}

impl Plan {
    fn new(predator: &Predator, prey: Pos) -> Self {
        let (id, kind, from) = (predator.id(), predator.kind(), predator.at());
        let aim =
            Some(predator.path().end()).filter(|&end| predator.path().len() > 0 && end != prey);
        Self {
            id,
            kind,
            from,
            walked: Vec::new(),
            beyond: Vec::new(),
            ending: None,
            lost_in: None,
            aim,
        }
    }

    /// The tile that it ends on.
    pub fn end(&self) -> Pos {
        self.walked.last().copied().unwrap_or(self.from)
    }

    /// The emblem of the plate on `grid` that it will be stuck on, and so hold down.
    pub fn holds(&self, grid: &Grid) -> Option<Emblem> {
        let stays = matches!(self.ending, Some(Ending::Stuck | Ending::Misses));
        grid.get(self.end()).plate_of().filter(|_| stays)
    }
}

/// A plan that is being drawn.
struct Sketch {
    plan: Plan,
    /// What is left of the predator's path.
    rest: Line,
}

impl Sketch {
    fn new(predator: &Predator, prey: Pos) -> Self {
        let mut plan = Plan::new(predator, prey);
        plan.ending = (predator.at() == prey).then_some(Ending::Reaches);
        Self { plan, rest: predator.path().clone() }
    }

    /// Draws what `predator` did on one tick, and tells how many tiles that is counted as.
    fn follow(&mut self, predator: &Predator, prey: Pos) -> usize {
        let (plan, at) = (&mut self.plan, predator.at());
        let (before, has_moved) = (plan.walked.len(), plan.end() != at);
        if plan.ending.is_some() {
            return 1;
        }
        if plan.kind == Kind::Charger && has_moved {
            let dash = plan.from.reach(at) as usize;
            plan.walked.extend(self.rest.by_ref().take(dash));
            plan.ending = Some(Ending::Misses);
        } else {
            plan.walked.extend(has_moved.then_some(at));
            self.rest.clone_from(predator.path());
        }
        if at == prey {
            plan.ending = Some(Ending::Reaches);
        }
        (plan.walked.len() - before).max(1)
    }

    /// A charger that has missed may be lost on a later charge, which is no part of its plan.
    fn lose(&mut self, fate: Fate, at: Pos, ticks: u32) {
        let is_later = self.plan.ending == Some(Ending::Misses) && (at != self.plan.end());
        if self.plan.ending != Some(Ending::Reaches) && !is_later {
            (self.plan.ending, self.plan.lost_in) = (Some(Ending::Lost(fate)), Some(ticks));
        }
    }

    fn finish(self, is_whole: bool, most_beyond: usize) -> Plan {
        let Self { mut plan, rest } = self;
        // An interceptor that runs into the prey has no use for the rest of its path.
        if is_whole && (plan.ending != Some(Ending::Reaches) || plan.kind == Kind::Charger) {
            plan.ending = plan.ending.or(Some(Ending::Stuck));
            plan.beyond = rest.take(most_beyond).collect();
        }
        plan
    }
}

/// One plan for each predator on `start` or in `influx`. A capture stops only the captor, so all
/// plans are whole.
pub(super) fn plans(
    start: &Board,
    influx: Option<&Influx>,
    most_tiles: usize,
    with_losses: bool,
) -> Vec<Plan> {
    let prey = start.prey;
    let newcomers = influx.into_iter().flat_map(|it| it.newcomers(prey));
    let everyone = start.predators.iter().cloned().chain(newcomers);
    let mut sketches: Vec<Sketch> = everyone.map(|it| Sketch::new(&it, prey)).collect();
    let mut board = start.clone();
    let mut routes = Routes::new(&board);
    // The board after each tick that opened or shut a gate.
    let mut swings = Vec::new();
    let (mut tiles, mut ticks, mut moving) = (0, 0, true);
    while moving && tiles < most_tiles {
        ticks += 1;
        if let Some(influx) = influx.filter(|it| it.ticks == ticks) {
            influx.enter(&mut board);
            routes = Routes::new(&board);
        }
        board.predators.retain(|predator| predator.at() != prey);
        let activity = board.step_predators(&mut routes, &mut |_| {});
        moving = activity.any || influx.is_some_and(|it| it.ticks > ticks);
        let mut index = 0;
        for predator in &board.predators {
            while sketches[index].plan.id != predator.id() {
                index += 1;
            }
            tiles += sketches[index].follow(predator, prey);
        }
        let mut filled = false;
        if with_losses {
            board.remove_losses(&activity, &mut |happening| {
                let Happening::Lost { id, fate, at, .. } = happening else { return };
                let index = sketches.partition_point(|it| it.plan.id < id);
                sketches[index].lose(fate, at, ticks);
                filled |= fate == Fate::Pit;
            });
        }
        let has_swung = board.set_gates(&mut |_| {});
        // A tracker can step on and off a plate for ever.
        moving &= !(has_swung && swings.contains(&board));
        swings.extend(has_swung.then(|| board.clone()));
        if filled || has_swung {
            tiles += swings.len() * board.predators.len() / SEARCHED_PER_TILE;
            tiles += routes.searched() / SEARCHED_PER_TILE;
            routes = Routes::new(&board);
        }
    }
    let share = most_tiles.saturating_sub(tiles) / sketches.len().max(1);
    sketches.into_iter().map(|sketch| sketch.finish(!moving, share)).collect()
}
