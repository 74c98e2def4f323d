//! The predators' side of a match that is being watched.

use crate::bots::{Order, plans_in};
use crate::rules::{Event, Game, Outcome, Plan, Refusal, Report};
use std::sync::Arc;

/// A bot's orders for each tick, and how many of them have been obeyed.
#[derive(Clone)]
pub struct Script {
    orders: Arc<[Vec<Order>]>,
    obeyed: usize,
}

impl Script {
    pub(super) fn new(orders: Arc<[Vec<Order>]>) -> Self {
        Self { orders, obeyed: 0 }
    }

    /// The dots that the bot last drew.
    pub fn plans(&self, game: &Game) -> Vec<Plan> {
        let is_on = game.outcome() == Outcome::Playing;
        plans_in(
            self.orders[..self.obeyed].last().filter(|_| is_on).map_or(&[], Vec::as_slice),
            game.board(),
        )
    }

    pub(super) fn turn(&mut self, game: &mut Game, turn: Event) -> Result<Report, Refusal> {
        let mut report = if turn == Event::Tick { Report::default() } else { game.apply(turn)? };
        if let Some(orders) = self.orders.get(self.obeyed)
            && let Ok(tick) = game.tick_with(&Vec::from_iter(orders.iter().map(|it| it.step)))
        {
            self.obeyed += 1;
            report.outcome = tick.outcome;
            report.happenings.extend(tick.happenings);
        }
        Ok(report)
    }
}
