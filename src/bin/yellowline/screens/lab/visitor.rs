//! The student's chaser: its program, and the answers that are on their way from it.

use crate::context::Context;
use crate::platform::{BotCommand, RunningBot};
use yellowline::bots::{Fault, Order};
use yellowline::job::Job;
use yellowline::lab::{Bench, Guest, Reasoning};

pub struct Visitor {
    pub guest: Guest,
    pub fault: Option<Fault>,
    /// Whether the card tells of it, in place of one of ours.
    pub is_explained: bool,
    command: BotCommand,
    /// Started by the first inquiry, and away for as long as one is being answered.
    bot: Option<RunningBot>,
    asking: Option<Job<Result<(RunningBot, Order), Fault>>>,
}

impl Visitor {
    pub fn new(command: BotCommand, bench: &Bench) -> Self {
        Self {
            guest: Guest::new(bench),
            fault: None,
            is_explained: false,
            command,
            bot: None,
            asking: None,
        }
    }

    /// Ends the program. A new one will play all that has been done on `bench`.
    pub fn reload(&mut self, bench: &Bench) {
        (self.guest, self.fault, self.bot, self.asking) = (Guest::new(bench), None, None, None);
    }

    pub fn is_thinking(&self) -> bool {
        self.asking.is_some()
    }

    /// Keeps up with `bench` without waiting, and tells whether the bot has just failed.
    pub fn follow(&mut self, bench: &mut Bench, cx: &mut Context) -> bool {
        if !self.guest.can_follow(bench) {
            self.reload(bench);
        }
        let had_fault = self.fault.is_some();
        if let Err(fault) = self.converse(bench, cx) {
            (self.fault, self.is_explained) = (Some(fault), true);
        }
        bench.awaits_guest = self.fault.is_none() && self.guest.is_under_way(bench.prey_runs());
        cx.animating |= self.is_thinking();
        self.fault.is_some() && !had_fault
    }

    fn converse(&mut self, bench: &Bench, cx: &Context) -> Result<(), Fault> {
        if let Some((bot, order)) = Job::finished(&mut self.asking).transpose()? {
            self.bot = Some(bot);
            self.guest.hear(order);
        }
        if self.guest.follow(bench) || self.is_thinking() || self.fault.is_some() {
            return Ok(());
        }
        let mut bot =
            self.bot.take().map_or_else(|| cx.platform.start_predator(&self.command), Ok)?;
        let inquiry = self.guest.inquiry();
        let ask = async move { inquiry.put_to(&mut *bot).map(|order| (bot, order)) };
        self.asking = Some(cx.platform.start(|_| ask));
        Ok(())
    }

    pub fn reasoning(&self) -> Reasoning {
        let Some(fault) = &self.fault else { return self.guest.reasoning() };
        Reasoning {
            title: "Your chaser failed".into(),
            place: String::new(),
            reasons: Vec::new(),
            sentence: format!("On turn {}, {fault}.", self.guest.turns() + 1),
        }
    }
}
