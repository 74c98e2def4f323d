//! What a bot is told, and what it answers.

use crate::rules::{Board, Ending, Event, Game, Plan, Pos, Predator, Refusal};

/// Plays the prey.
pub trait PreyBot {
    /// Its move, or a tick to wait. `plans` are the predators' dots, and `game` is there to try
    /// turns on, against the built-in predators.
    fn turn(&mut self, situation: &Situation, game: &Game, plans: &[Plan]) -> Result<Event, Fault>;
}

/// Plays all the predators.
pub trait PredatorBot {
    /// One order for each predator on the board, in their order.
    fn orders(&mut self, situation: &Situation) -> Result<Vec<Order>, Fault>;
}

/// What either kind of bot is told.
#[derive(Clone, Copy, Debug)]
pub struct Situation<'a> {
    /// Counted from 1.
    pub turn: usize,
    /// The ground and the pieces.
    pub board: &'a Board,
    /// The prey's latest turn. For a predator that is this turn's, which has been made.
    pub last_move: Option<Event>,
    /// Why the prey's last answer was refused, if it was.
    pub refusal: Option<Refusal>,
}

/// What one predator is to do on a tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    /// [Whose](Predator::id) it is.
    pub id: usize,
    /// The tile to step on, or its own to stay.
    pub step: Pos,
    /// The tiles that it means to step on after that. They are drawn, and bind nobody.
    pub plan: Vec<Pos>,
}

impl Order {
    /// A step for `predator`, with no plan.
    pub fn new(predator: &Predator, step: Pos) -> Self {
        Self { id: predator.id(), step, plan: Vec::new() }
    }
}

/// The dots that the last `orders` promise, as one plan for each predator on `board`.
pub fn plans_in(orders: &[Order], board: &Board) -> Vec<Plan> {
    let plan = |predator: &Predator| {
        let order = orders.binary_search_by_key(&predator.id(), |it| it.id).map(|at| &orders[at]);
        let tiles = order.iter().flat_map(|it| it.plan.iter().copied());
        let walked = Vec::from_iter(tiles.take_while(|&pos| board.terrain().grid().contains(pos)));
        Plan {
            id: predator.id(),
            kind: predator.kind(),
            from: predator.at(),
            ending: (walked.last() == Some(&board.prey())).then_some(Ending::Reaches),
            walked,
            beyond: Vec::new(),
            lost_in: None,
            aim: None,
        }
    };
    board.predators().iter().map(plan).collect()
}

/// Why a bot gave no answer that could be used, in words for its author.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Fault(pub String);

/// Which side a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    /// The prey.
    Prey,
    /// All the predators.
    Predator,
}
