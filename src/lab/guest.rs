//! A bot's predator beside ours.

use super::bench::Deed;
use super::{Bench, Light, Reason, Reasoning, Trace};
use crate::bots::{Fault, Order, PredatorBot, Situation, plans_in};
use crate::rules::{Board, Chase, Event, Happening, Kind, Pos, Spawn, Stop};

/// After standing still for so many ticks, it no longer keeps a scene running.
const PATIENCE: u32 = 8;
/// Only so many of the latest answers keep their plans.
const PLANS_KEPT: usize = 200;

/// One predator that a bot plays, from a scene's first start.
///
/// It follows all that is done on a [`Bench`], as fast as its answers come. A bot cannot be stepped
/// back, so the answers are kept; once the bench takes another course, it needs a new guest and a
/// new bot.
pub struct Guest {
    origin: Chase,
    /// The deeds that it has come across, which its answers hold for.
    heard: Vec<Deed>,
    answers: Vec<Order>,
    now: Visit,
}

/// A guest at one moment.
struct Visit {
    chase: Chase,
    trace: Trace,
    deeds: usize,
    turns: usize,
    ticks: u32,
    /// The prey's latest move since the bot was last asked, or else a tick.
    last_move: Event,
    ticks_still: u32,
    refusals: u32,
    /// What came of the latest answer.
    latest: Option<Happening>,
}

/// What a guest needs to know from its bot. It can be taken to another thread.
pub struct Inquiry {
    turn: usize,
    board: Board,
    last_move: Event,
}

impl Inquiry {
    /// Waits for `bot` to answer.
    pub fn put_to(&self, bot: &mut dyn PredatorBot) -> Result<Order, Fault> {
        let Self { turn, ref board, last_move } = *self;
        let orders =
            bot.orders(&Situation { turn, board, last_move: Some(last_move), refusal: None });
        orders?.into_iter().next().ok_or_else(|| Fault("it gave no order".into()))
    }
}

impl Guest {
    /// A guest at the start of what has been done on `bench`.
    pub fn new(bench: &Bench) -> Self {
        let origin = origin_of(bench);
        Self { now: Visit::new(&origin), origin, heard: Vec::new(), answers: Vec::new() }
    }

    /// Whether its answers so far hold for `bench`, which has not started over since.
    pub fn can_follow(&self, bench: &Bench) -> bool {
        (self.heard.is_empty() || !bench.journal.is_empty())
            && self.heard.iter().zip(&bench.journal).all(|(heard, done)| heard == done)
            && self.origin == origin_of(bench)
    }

    /// Follows `bench` as far as it has answers, and tells whether that was all the way.
    pub fn follow(&mut self, bench: &Bench) -> bool {
        if self.now.deeds > bench.journal.len() {
            self.now = Visit::new(&self.origin);
        }
        while let Some(&deed) = bench.journal.get(self.now.deeds) {
            self.heard.extend((self.now.deeds == self.heard.len()).then_some(deed));
            match (deed, self.answers.get(self.now.turns)) {
                (Deed::Wall { at, is_built }, _) => self.now.chase.set_wall(at, is_built),
                (Deed::Played(Event::Tick), _) if self.now.chase.board().is_caught() => {
                    self.now.ticks += 1
                }
                (Deed::Played(Event::Tick), Some(order)) => self.now.obey(order),
                (Deed::Played(Event::Tick), None) => return false,
                (Deed::Played(event), _) => self.now.watch_prey(event),
            }
            self.now.deeds += 1;
        }
        true
    }

    /// What to ask the bot, when [`Guest::follow`] has not gone all the way.
    pub fn inquiry(&self) -> Inquiry {
        let Visit { ref chase, turns, last_move, .. } = self.now;
        Inquiry { turn: turns + 1, board: chase.board().clone(), last_move }
    }

    /// Takes the answer to its inquiry.
    pub fn hear(&mut self, order: Order) {
        if let Some(old) = self.answers.len().checked_sub(PLANS_KEPT) {
            self.answers[old].plan = Vec::new();
        }
        self.answers.push(order);
    }

    /// Where it stands.
    pub fn at(&self) -> Pos {
        self.now.chase.board().predators()[0].at()
    }

    /// How many of its answers have been played.
    pub fn turns(&self) -> usize {
        self.now.turns
    }

    /// Its trail and its figures.
    pub fn trace(&self) -> &Trace {
        &self.now.trace
    }

    /// The tiles that its bot last said it would step on.
    pub fn plan(&self) -> Vec<Pos> {
        let latest = &self.answers[self.now.turns.saturating_sub(1)..self.now.turns];
        plans_in(latest, self.now.chase.board()).into_iter().flat_map(|it| it.walked).collect()
    }

    /// Whether more ticks may change its figures, or bring it back to a prey that stands still.
    pub fn is_under_way(&self, prey_runs: bool) -> bool {
        let has_caught =
            self.now.chase.board().is_caught() || (prey_runs && self.now.trace.caught_on.is_some());
        !has_caught && self.now.ticks_still < PATIENCE
    }

    /// Its latest answer, and what came of it.
    pub fn reasoning(&self) -> Reasoning {
        let Visit { turns, refusals, latest, .. } = self.now;
        let step = turns.checked_sub(1).map(|latest| self.answers[latest].step.to_string());
        let (light, sentence) = match latest {
            None => (Light::Unlit, "It is asked for a step on every tick."),
            Some(Happening::Stopped { why: Stop::Told, .. }) => (Light::Lit, "It chose to stay."),
            Some(Happening::Stopped { why: Stop::TooFar, .. }) => {
                (Light::Refused, "That is not one of its 8 neighbours, so it stays.")
            }
            Some(Happening::Stopped { .. }) => {
                (Light::Refused, "A wall blocks that step, so it stays.")
            }
            Some(_) => (Light::Lit, "The rules allow that step."),
        };
        let reasons = vec![
            Reason::new("Its step", step.unwrap_or_default(), light),
            Reason::new("Tiles in its plan", self.plan().len(), Light::Done),
            Reason::new("Steps refused", refusals, Light::Done),
        ];
        let place = format!("turn {turns}");
        Reasoning { title: "Your chaser".into(), place, reasons, sentence: sentence.into() }
    }
}

/// The bot is told that its predator is of the line's kind, as that is the one to begin with.
fn origin_of(bench: &Bench) -> Chase {
    let scene = &bench.origin;
    let spawn = Spawn { kind: Kind::Line, at: scene.starts.first().copied().unwrap_or(scene.prey) };
    Chase::new(scene.grid.clone(), scene.prey, &[spawn])
}

impl Visit {
    fn new(origin: &Chase) -> Self {
        let mut trace = Trace::new(&origin.board().predators()[0], origin.board().prey());
        trace.rebuilds = None;
        Self {
            chase: origin.clone(),
            trace,
            deeds: 0,
            turns: 0,
            ticks: 0,
            last_move: Event::Tick,
            ticks_still: 0,
            refusals: 0,
            latest: None,
        }
    }

    fn watch_prey(&mut self, event: Event) {
        _ = self.chase.apply(event);
        let board = self.chase.board();
        self.trace.note_move(&board.predators()[0], board.prey(), self.ticks);
        self.last_move = event;
    }

    fn obey(&mut self, order: &Order) {
        let before = self.chase.board().predators()[0].clone();
        self.latest = self.chase.tick_with(&[order.step]).happenings.first().copied();
        (self.turns, self.ticks, self.last_move) = (self.turns + 1, self.ticks + 1, Event::Tick);
        let after = &self.chase.board().predators()[0];
        self.trace.note_tick(&before, after, self.ticks);
        self.ticks_still = if after.at() == before.at() { self.ticks_still + 1 } else { 0 };
        self.refusals += u32::from(after.at() != order.step);
    }
}
