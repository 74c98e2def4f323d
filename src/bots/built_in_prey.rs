//! The prey that the game supplies as the opponent of a predator bot.

use super::walking_route::{distance_to_predators, walking_route};
use super::{Fault, PreyBot, Situation};
use crate::job::Watch;
use crate::puzzle::{Budget, Verdict, solve};
use crate::rules::{DistanceMap, Event, Game, Outcome, Plan, Pos, Predator};
use std::collections::VecDeque;

/// The solver's budget for the plan at the start.
const FIRST_SEARCH: Budget = Budget { work: 100_000_000, mebibytes: 256 };
/// The work that the solver may do for one later plan, and for all of them together.
const WORK_PER_SOLVE: u64 = 2_000_000;
const TOTAL_SOLVE_WORK: u64 = 50_000_000;
/// The same for walking routes.
const WORK_PER_WALK: u64 = 30_000_000;
const TOTAL_WALK_WORK: u64 = 100_000_000;
/// Predators that have not moved for this many turns are expected to stay where they are.
const TURNS_UNTIL_MOTIONLESS: usize = 8;
/// After this many wrong predictions, the built-in rules are no longer used to predict the bot.
const MAX_MISPREDICTIONS: usize = 100;

/// A prey that plans a win, predicts each turn, and plans again when the prediction is wrong.
///
/// It starts with a shortest win against the built-in predators. If the predators turn out to stand
/// still, or keep doing something else, it plans to walk round them instead. With no plan, it heads
/// for the goal and keeps its distance.
#[derive(Default)]
pub struct BuiltInPrey {
    /// The turns that are left of its plan.
    plan: VecDeque<Event>,
    /// The behaviour that the plan counts on.
    model: PredatorModel,
    /// What `model` says that the game will be on the next turn.
    prediction: Option<Game>,
    /// How many predictions were wrong.
    mispredictions: usize,
    history: Trace,
    solve_work: u64,
    walk_work: u64,
    goal_distances: Option<GoalDistances>,
}

/// What the predators are expected to do.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum PredatorModel {
    #[default]
    BuiltInRules,
    Motionless,
}

/// Whether the predators have been seen to move.
#[derive(Default)]
struct Trace {
    last_positions: Option<Vec<Pos>>,
    have_moved: bool,
    turns_still: usize,
}

/// How far each tile is from a berry or an exit. It is measured again when a berry is taken.
struct GoalDistances {
    berries_left: usize,
    distances: DistanceMap,
}

impl PreyBot for BuiltInPrey {
    fn turn(&mut self, _: &Situation, game: &Game, _: &[Plan]) -> Result<Event, Fault> {
        self.history.observe(game);
        self.update_plan(game);
        let turn = self.next_planned_turn(game).unwrap_or_else(|| self.flee(game));
        let prediction = self.prediction.insert(game.clone());
        match (self.model, turn) {
            (PredatorModel::BuiltInRules, _) => _ = prediction.turn(turn),
            (PredatorModel::Motionless, Event::Move(_)) => _ = prediction.apply(turn),
            (PredatorModel::Motionless, Event::Tick) => {}
        }
        Ok(turn)
    }
}

impl BuiltInPrey {
    fn update_plan(&mut self, game: &Game) {
        let Some(prediction) = &self.prediction else {
            self.plan = self.plan_with_solver(game, FIRST_SEARCH);
            return;
        };
        let is_mispredicted = !is_same_position(prediction, game);
        self.mispredictions += usize::from(is_mispredicted);
        let has_bot_stopped =
            self.mispredictions > 0 && self.history.turns_still == TURNS_UNTIL_MOTIONLESS;
        let needs_plan = is_mispredicted || (has_bot_stopped && self.plan.is_empty());
        if !needs_plan {
            return;
        }
        if self.history.seem_motionless() || self.mispredictions > MAX_MISPREDICTIONS {
            self.model = PredatorModel::Motionless;
            self.plan = self.plan_walk(game);
        } else {
            let work = TOTAL_SOLVE_WORK.saturating_sub(self.solve_work).min(WORK_PER_SOLVE);
            self.model = PredatorModel::BuiltInRules;
            self.plan = self.plan_with_solver(game, Budget { work, ..FIRST_SEARCH });
        }
    }

    /// The best win that the solver finds within `budget`, or no turns if it finds none.
    fn plan_with_solver(&mut self, game: &Game, budget: Budget) -> VecDeque<Event> {
        if budget.work == 0 {
            return VecDeque::new();
        }
        let search = solve(game, budget, &Watch::default());
        if budget != FIRST_SEARCH {
            // Setting up a search visits every tile, which the solver does not count.
            self.solve_work += search.work + game.board().terrain().grid().area() as u64;
        }
        let win =
            if let Verdict::Solved(moves) = search.verdict { Some(moves) } else { search.best };
        win.unwrap_or_default().0.into()
    }

    fn plan_walk(&mut self, game: &Game) -> VecDeque<Event> {
        let allowed = (TOTAL_WALK_WORK - self.walk_work).min(WORK_PER_WALK);
        let mut work_left = allowed;
        let route = walking_route(game, &mut work_left);
        self.walk_work += allowed - work_left;
        route.unwrap_or_default().into()
    }

    /// A walking route is dropped where it would pass next to a predator, unless none has ever
    /// moved. Predators that have stopped may only be stuck behind a wall.
    fn next_planned_turn(&mut self, game: &Game) -> Option<Event> {
        let turn = self.plan.pop_front()?;
        let is_guess = self.model == PredatorModel::Motionless && self.history.have_moved;
        let is_winning_move = self.plan.is_empty();
        let is_in_reach = distance_to_predators(game, turn.destination(game.board().prey())) <= 1;
        if is_guess && is_in_reach && !is_winning_move {
            self.plan.clear();
            return None;
        }
        Some(turn)
    }

    /// Looks one move ahead. It prefers a tile that no predator can step to, then one near the
    /// goal, and then one far from the predators.
    fn flee(&mut self, game: &Game) -> Event {
        self.goal_distances.take_if(|measured| measured.berries_left != game.berries());
        let to_goal =
            &self.goal_distances.get_or_insert_with(|| GoalDistances::new(game)).distances;
        let cost = |turn: Event| {
            let (tile, mut after) = (turn.destination(game.board().prey()), game.clone());
            if turn != Event::Tick && after.apply(turn).ok()?.outcome == Outcome::Caught {
                return None;
            }
            let gap = distance_to_predators(game, tile);
            let is_safe = gap > 1 || after.outcome() == Outcome::Won;
            Some((!is_safe, to_goal.to(tile), std::cmp::Reverse(gap)))
        };
        let allowed = Event::ALL.into_iter().filter_map(|turn| Some((cost(turn)?, turn)));
        allowed.min_by_key(|&(cost, _)| cost).map_or(Event::Tick, |(_, turn)| turn)
    }
}

impl Trace {
    fn observe(&mut self, game: &Game) {
        let positions = Vec::from_iter(game.board().predators().iter().map(Predator::at));
        match &self.last_positions {
            None => {}
            Some(last) if *last == positions => self.turns_still += 1,
            Some(_) => (self.have_moved, self.turns_still) = (true, 0),
        }
        self.last_positions = Some(positions);
    }

    fn seem_motionless(&self) -> bool {
        !self.have_moved || self.turns_still >= TURNS_UNTIL_MOTIONLESS
    }
}

impl GoalDistances {
    fn new(game: &Game) -> Self {
        let (terrain, goal) = (game.board().terrain(), game.target_tile());
        let goals = terrain.grid().find(goal).filter(|&at| terrain.get(at) == goal);
        Self {
            berries_left: game.berries(),
            distances: DistanceMap::new(terrain.grid(), goals, |_| true),
        }
    }
}

/// Whether a plan made for one game holds for the other. The predators' paths are not compared,
/// since a bot that copies the built-in rules keeps its paths to itself.
fn is_same_position(a: &Game, b: &Game) -> bool {
    let state = |predator: &Predator| (predator.at(), predator.wind_up());
    let (a, b) = (a.board(), b.board());
    a.terrain() == b.terrain()
        && a.predators().iter().map(state).eq(b.predators().iter().map(state))
}
