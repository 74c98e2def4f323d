//! Runs the bot that a student has written, and feeds its answers to its predator.

use crate::platform::{BotCommand, RunningBot};
use crate::ui::Context;
use yellowline::bots::{Fault, Order};
use yellowline::job::Job;
use yellowline::lab::{BotPredator, Explanation, Simulation};

/// A bot's process and the predator that it plays. Requests go through a background job, so a slow
/// bot never blocks the window.
pub struct StudentBot {
    pub predator: BotPredator,
    pub fault: Option<Fault>,
    /// Whether the explanation panel is about the bot, and not about a built-in predator.
    pub is_explained: bool,
    command: BotCommand,
    /// The bot's process, which the first request starts. While a request is being answered, the
    /// job owns it and this is `None`.
    process: Option<RunningBot>,
    pending_request: Option<Job<Result<(RunningBot, Order), Fault>>>,
}

impl StudentBot {
    pub fn new(command: BotCommand, simulation: &Simulation) -> Self {
        Self {
            predator: BotPredator::new(simulation),
            fault: None,
            is_explained: false,
            command,
            process: None,
            pending_request: None,
        }
    }

    /// Ends the bot's process. A new one will then play everything in the log of `simulation`.
    pub fn reload(&mut self, simulation: &Simulation) {
        self.predator = BotPredator::new(simulation);
        self.fault = None;
        self.process = None;
        self.pending_request = None;
    }

    pub fn is_thinking(&self) -> bool {
        self.pending_request.is_some()
    }

    /// Keeps up with `simulation`, without blocking. Returns whether the bot has just failed.
    pub fn follow(&mut self, simulation: &mut Simulation, cx: &mut Context) -> bool {
        if !self.predator.can_follow(simulation) {
            self.reload(simulation);
        }
        let had_fault = self.fault.is_some();
        if let Err(fault) = self.exchange_messages(simulation, cx) {
            self.fault = Some(fault);
            self.is_explained = true;
        }
        simulation.waits_for_bot =
            self.fault.is_none() && self.predator.is_chasing(simulation.prey_runs());
        cx.needs_frame |= self.is_thinking();
        self.fault.is_some() && !had_fault
    }

    /// Collects the bot's answer if it has come, and sends the next request if one is needed.
    fn exchange_messages(&mut self, simulation: &Simulation, cx: &Context) -> Result<(), Fault> {
        if let Some((process, order)) = Job::finished(&mut self.pending_request).transpose()? {
            self.process = Some(process);
            self.predator.add_answer(order);
        }
        if self.predator.follow(simulation) || self.is_thinking() || self.fault.is_some() {
            return Ok(());
        }
        let mut process =
            self.process.take().map_or_else(|| cx.platform.start_predator(&self.command), Ok)?;
        let request = self.predator.request();
        let ask = async move { request.ask(&mut *process).map(|order| (process, order)) };
        self.pending_request = Some(cx.platform.start(|_| ask));
        Ok(())
    }

    pub fn explanation(&self) -> Explanation {
        let Some(fault) = &self.fault else { return self.predator.explanation() };
        Explanation {
            title: "Your chaser failed".into(),
            place: String::new(),
            rows: Vec::new(),
            sentence: format!("On turn {}, {fault}.", self.predator.turns() + 1),
        }
    }
}
