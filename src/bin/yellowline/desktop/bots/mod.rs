//! Bots that are other programs, spoken to a line at a time.

mod family;
mod process;
pub mod protocol;
mod relay;

pub use process::end_all;

use process::Process;
use protocol::Questioner;
use std::io;
use std::time::Duration;
use yellowline::bots::{Fault, Order, PredatorBot, PreyBot, Situation};
use yellowline::rules::{Event, Game, Plan};

/// How long an answer may take, unless the command line says otherwise.
pub const USUAL_TIMEOUT: Duration = Duration::from_secs(2);

pub struct Program {
    process: Process,
    questioner: Questioner,
}

impl Program {
    /// Runs `command` in the system's shell. Each answer must come within `timeout`.
    pub fn start(command: &str, timeout: Duration) -> io::Result<Self> {
        Ok(Self { process: Process::start(command, timeout)?, questioner: Questioner::default() })
    }

    /// Lets it end, and tells whether it was flooding all along.
    pub fn finish(self) -> Result<(), Fault> {
        self.process.finish()
    }

    fn ask(&mut self, situation: &Situation, plans: Option<&[Plan]>) -> Result<&str, Fault> {
        self.process.ask(|line| self.questioner.write(line, situation, plans))
    }
}

impl PreyBot for Program {
    fn turn(&mut self, situation: &Situation, _: &Game, plans: &[Plan]) -> Result<Event, Fault> {
        protocol::read_move(self.ask(situation, Some(plans))?)
    }
}

impl PredatorBot for Program {
    fn orders(&mut self, situation: &Situation) -> Result<Vec<Order>, Fault> {
        protocol::read_orders(self.ask(situation, None)?, situation.board)
    }
}
