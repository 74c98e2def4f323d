//! The traits that a bot implements, with what it is told and what it answers.

use crate::rules::{Board, Ending, Event, Game, Motion, Plan, Pos, Predator, Refusal};

/// Plays the prey.
pub trait PreyBot {
    /// Chooses a move, or [`Event::Tick`] to wait. `plans` say what each predator will do if the
    /// prey stands still. A clone of `game` can try out turns against the built-in predators.
    fn turn(&mut self, situation: &Situation, game: &Game, plans: &[Plan]) -> Result<Event, Fault>;
}

/// Plays all the predators.
pub trait PredatorBot {
    /// Chooses one order for each predator, in the order of [`Board::predators`].
    fn orders(&mut self, situation: &Situation) -> Result<Vec<Order>, Fault>;
}

/// What either kind of bot is told.
#[derive(Clone, Copy, Debug)]
pub struct Situation<'a> {
    /// The turn, counted from 1.
    pub turn: usize,
    /// The ground and the pieces.
    pub board: &'a Board,
    /// The prey's latest move or wait. A predator bot is asked after the prey has moved, so it is
    /// told this turn's move.
    pub last_move: Option<Event>,
    /// Why the prey's last answer was refused, if it was.
    pub refusal: Option<Refusal>,
}

/// What one predator is to do on a tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    /// The [id](Predator::id) of the predator.
    pub id: usize,
    /// The tile to step on, or its own to stay.
    pub step: Pos,
    /// The tiles that it intends to step on after that. They are only drawn, and the bot is free
    /// to do otherwise.
    pub plan: Vec<Pos>,
}

impl Order {
    /// A step for `predator`, with no plan.
    pub fn new(predator: &Predator, step: Pos) -> Self {
        Self { id: predator.id(), step, plan: Vec::new() }
    }
}

/// Turns a bot's latest `orders` into one plan for each predator on `board`, ready to be drawn.
pub fn plans_from_orders(orders: &[Order], board: &Board) -> Vec<Plan> {
    let plan = |predator: &Predator| {
        let order = orders
            .binary_search_by_key(&predator.id(), |order| order.id)
            .map(|index| &orders[index]);
        let tiles = order.iter().flat_map(|order| order.plan.iter().copied());
        let walked = Vec::from_iter(tiles.take_while(|&pos| board.terrain().grid().contains(pos)));
        Plan {
            id: predator.id(),
            kind: predator.kind(),
            from: predator.at(),
            ending: (walked.last() == Some(&board.prey())).then_some(Ending::Reaches),
            walked,
            beyond: Vec::new(),
            motion: Motion::Steps,
            stopped_by: None,
            lost_in: None,
            aim: None,
        }
    };
    board.predators().iter().map(plan).collect()
}

/// What a bot did wrong, such as crashing or answering late, in words for its author.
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
