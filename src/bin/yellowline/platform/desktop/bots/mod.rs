//! Bots that are separate programs, in any language.
//!
//! [`ExternalBot`] makes such a program look like one of the library's bots. For each turn it sends
//! one line of JSON, and reads one line back; `protocol` defines those lines. `process` does the
//! exchange within the time limits, using `command` to call the shell, `pipes` for reads and writes
//! with a deadline, `stderr` for the bot's messages, and `process_group` to kill it afterwards.

mod command;
mod pipes;
mod process;
mod process_group;
pub mod protocol;
mod stderr;

pub use process::kill_all;

use process::{Process, TimeLimits};
use std::io;
use std::time::Duration;
use yellowline::bots::{Fault, Order, PredatorBot, PreyBot, Situation};
use yellowline::rules::{Event, Game, Plan};

/// How long an answer may take, unless the command line says otherwise.
pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(2);
/// The extra time that a bot has for its first answer. A JVM or a container can need seconds.
const START_UP_TIME: Duration = Duration::from_secs(10);

pub struct ExternalBot {
    process: Process,
    /// The last line that was sent. It is kept so that each turn reuses its memory.
    question: Vec<u8>,
}

impl ExternalBot {
    /// Runs `command` in the system's shell. Once the bot has started, each answer must come within
    /// `timeout`.
    pub fn start(command: &str, timeout: Duration) -> io::Result<Self> {
        let limits = TimeLimits { start_up: START_UP_TIME, answer: timeout };
        Ok(Self { process: Process::start(command, limits)?, question: Vec::new() })
    }

    /// Lets the bot exit. It is at fault if answers are left over, because then some of its answers
    /// were played on the wrong turns. Other last words, such as a goodbye, do no harm.
    pub fn finish(self) -> Result<(), Fault> {
        let left_over = self.process.finish()?;
        if left_over.lines().any(protocol::is_answer) { Err(extra_answer_fault()) } else { Ok(()) }
    }

    fn ask<T>(
        &mut self,
        situation: &Situation,
        plans: Option<&[Plan]>,
        parse: impl FnOnce(&str) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        self.question.clear();
        protocol::write_question(&mut self.question, situation, plans);
        let is_unasked = self.process.has_unasked_output();
        let line = self.process.ask(&self.question)?;
        if is_unasked && protocol::is_answer(&line) {
            Err(extra_answer_fault())
        } else {
            parse(&line)
        }
    }
}

impl PreyBot for ExternalBot {
    fn turn(&mut self, situation: &Situation, _: &Game, plans: &[Plan]) -> Result<Event, Fault> {
        self.ask(situation, Some(plans), protocol::read_move)
    }
}

impl PredatorBot for ExternalBot {
    fn orders(&mut self, situation: &Situation) -> Result<Vec<Order>, Fault> {
        self.ask(situation, None, |line| protocol::read_orders(line, situation.board))
    }
}

fn extra_answer_fault() -> Fault {
    let advice = "Write exactly one line for each line that you read, and stop when the input ends";
    Fault(format!("it gave more answers than it was asked for. {advice}"))
}
