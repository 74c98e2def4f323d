//! Replaying the orders that a predator bot gave in a recorded match.

use crate::bots::{Order, plans_from_orders};
use crate::rules::{Event, Game, Outcome, Plan, Refusal, Report};
use std::sync::Arc;

/// A bot's recorded orders for each tick, and how many ticks of them have been played.
#[derive(Clone)]
pub struct RecordedOrders {
    orders: Arc<[Vec<Order>]>,
    ticks_played: usize,
}

impl RecordedOrders {
    pub(super) fn new(orders: Arc<[Vec<Order>]>) -> Self {
        Self { orders, ticks_played: 0 }
    }

    /// The plans that the bot announced with its latest orders. There are none once the game is
    /// over.
    pub fn plans(&self, game: &Game) -> Vec<Plan> {
        let is_playing = game.outcome() == Outcome::Playing;
        plans_from_orders(
            self.orders[..self.ticks_played]
                .last()
                .filter(|_| is_playing)
                .map_or(&[], Vec::as_slice),
            game.board(),
        )
    }

    /// Plays one turn: the prey's move, and then a tick in which the predators follow the orders.
    pub(super) fn turn(&mut self, game: &mut Game, turn: Event) -> Result<Report, Refusal> {
        let mut report = if turn == Event::Tick { Report::default() } else { game.apply(turn)? };
        if let Some(orders) = self.orders.get(self.ticks_played)
            && let Ok(tick) = game.tick_with(&Vec::from_iter(orders.iter().map(|it| it.step)))
        {
            self.ticks_played += 1;
            report.outcome = tick.outcome;
            report.happenings.extend(tick.happenings);
        }
        Ok(report)
    }
}
