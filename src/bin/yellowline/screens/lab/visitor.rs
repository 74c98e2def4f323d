//! The student's chaser: its program, and the answers that are on their way from it.

use crate::platform::{BotCommand, RunningBot};
use crate::ui::Context;
use yellowline::bots::{Fault, Order};
use yellowline::job::Job;
use yellowline::lab::{BotPredator, Explanation, Simulation};

pub struct Visitor {
    pub guest: BotPredator,
    pub fault: Option<Fault>,
    /// Whether the card tells of it, in place of one of ours.
    pub is_explained: bool,
    command: BotCommand,
    /// Started by the first request, and away for as long as one is being answered.
    bot: Option<RunningBot>,
    asking: Option<Job<Result<(RunningBot, Order), Fault>>>,
}

impl Visitor {
    pub fn new(command: BotCommand, simulation: &Simulation) -> Self {
        Self {
            guest: BotPredator::new(simulation),
            fault: None,
            is_explained: false,
            command,
            bot: None,
            asking: None,
        }
    }

    /// Ends the program. A new one will play all that has been done on `simulation`.
    pub fn reload(&mut self, simulation: &Simulation) {
        (self.guest, self.fault, self.bot, self.asking) =
            (BotPredator::new(simulation), None, None, None);
    }

    pub fn is_thinking(&self) -> bool {
        self.asking.is_some()
    }

    /// Keeps up with `simulation` without waiting, and tells whether the bot has just failed.
    pub fn follow(&mut self, simulation: &mut Simulation, cx: &mut Context) -> bool {
        if !self.guest.can_follow(simulation) {
            self.reload(simulation);
        }
        let had_fault = self.fault.is_some();
        if let Err(fault) = self.converse(simulation, cx) {
            (self.fault, self.is_explained) = (Some(fault), true);
        }
        simulation.waits_for_bot =
            self.fault.is_none() && self.guest.is_under_way(simulation.prey_runs());
        cx.needs_frame |= self.is_thinking();
        self.fault.is_some() && !had_fault
    }

    fn converse(&mut self, simulation: &Simulation, cx: &Context) -> Result<(), Fault> {
        if let Some((bot, order)) = Job::finished(&mut self.asking).transpose()? {
            self.bot = Some(bot);
            self.guest.add_answer(order);
        }
        if self.guest.follow(simulation) || self.is_thinking() || self.fault.is_some() {
            return Ok(());
        }
        let mut bot =
            self.bot.take().map_or_else(|| cx.platform.start_predator(&self.command), Ok)?;
        let request = self.guest.request();
        let ask = async move { request.ask(&mut *bot).map(|order| (bot, order)) };
        self.asking = Some(cx.platform.start(|_| ask));
        Ok(())
    }

    pub fn explanation(&self) -> Explanation {
        let Some(fault) = &self.fault else { return self.guest.explanation() };
        Explanation {
            title: "Your chaser failed".into(),
            place: String::new(),
            rows: Vec::new(),
            sentence: format!("On turn {}, {fault}.", self.guest.turns() + 1),
        }
    }
}
