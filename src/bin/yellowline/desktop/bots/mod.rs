//! Bots that are other programs, spoken to a line at a time.

mod family;
mod process;
pub mod protocol;

pub use process::{Process, end_all};

use std::time::Duration;
use yellowline::bots::{Fault, Order, PredatorBot, PreyBot, Situation};
use yellowline::rules::{Event, Game, Plan};

/// How long an answer may take, unless the command line says otherwise.
pub const USUAL_TIMEOUT: Duration = Duration::from_secs(2);

impl PreyBot for Process {
    fn turn(&mut self, situation: &Situation, _: &Game, plans: &[Plan]) -> Result<Event, Fault> {
        protocol::read_move(
            self.ask(|line| protocol::write_question(line, situation, Some(plans)))?,
        )
    }
}

impl PredatorBot for Process {
    fn orders(&mut self, situation: &Situation) -> Result<Vec<Order>, Fault> {
        let answer = self.ask(|line| protocol::write_question(line, situation, None))?;
        protocol::read_orders(answer, situation.board)
    }
}
