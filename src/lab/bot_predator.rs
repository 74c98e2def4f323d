//! A predator that is played by the user's own program, beside the built-in ones.

use super::simulation::LogEntry;
use super::{Explanation, ExplanationRow, RowStyle, Simulation, Trace};
use crate::bots::{Fault, Order, PredatorBot, Situation, plans_from_orders};
use crate::rules::{Board, Chase, Event, Happening, Kind, Pos, Spawn, Stop};

/// Once the bot's predator has stood still for this many ticks, the scene no longer waits for it.
const MAX_TICKS_STILL: u32 = 8;
/// Only this many of the latest answers keep their plans, to bound the memory used.
const PLANS_KEPT: usize = 200;

/// One predator that a bot plays, from the scene's first start.
///
/// It has a chase of its own, in which it repeats everything in the log of a [`Simulation`], as
/// fast as the bot's answers come. A bot cannot be rewound, so its answers are kept, and used again
/// when the user steps back and forward. If the user then does something else, those answers no
/// longer apply, and both this and the bot must be started afresh.
pub struct BotPredator {
    initial_chase: Chase,
    /// The log entries that have been reached so far. The answers apply to exactly these.
    seen: Vec<LogEntry>,
    answers: Vec<Order>,
    now: State,
}

/// The bot's predator at one moment.
struct State {
    chase: Chase,
    trace: Trace,
    /// How many log entries have been played.
    entries_played: usize,
    /// How many answers have been played.
    turns: usize,
    ticks: u32,
    /// The prey's latest move since the bot was last asked, or else a tick.
    last_move: Event,
    ticks_still: u32,
    refusals: u32,
    /// The result of the latest answer.
    latest: Option<Happening>,
}

/// A request for the bot's next step. It owns its data, so it can be sent to another thread.
pub struct BotRequest {
    turn: usize,
    board: Board,
    last_move: Event,
}

impl BotRequest {
    /// Asks `bot`, and blocks until it answers.
    pub fn ask(&self, bot: &mut dyn PredatorBot) -> Result<Order, Fault> {
        let Self { turn, ref board, last_move } = *self;
        let orders =
            bot.orders(&Situation { turn, board, last_move: Some(last_move), refusal: None });
        orders?.into_iter().next().ok_or_else(|| Fault("it gave no order".into()))
    }
}

impl BotPredator {
    /// A predator at the start of the log of `simulation`.
    pub fn new(simulation: &Simulation) -> Self {
        let initial_chase = initial_chase_of(simulation);
        Self {
            now: State::new(&initial_chase),
            initial_chase,
            seen: Vec::new(),
            answers: Vec::new(),
        }
    }

    /// Whether the bot's answers so far still apply: `simulation` has not started over or taken
    /// another course.
    pub fn can_follow(&self, simulation: &Simulation) -> bool {
        (self.seen.is_empty() || !simulation.log.is_empty())
            && self.seen.iter().zip(&simulation.log).all(|(seen, done)| seen == done)
            && self.initial_chase == initial_chase_of(simulation)
    }

    /// Plays the log of `simulation` for as long as it has answers. Returns whether it reached the
    /// end.
    pub fn follow(&mut self, simulation: &Simulation) -> bool {
        if self.now.entries_played > simulation.log.len() {
            self.now = State::new(&self.initial_chase);
        }
        while let Some(&entry) = simulation.log.get(self.now.entries_played) {
            if self.now.entries_played == self.seen.len() {
                self.seen.push(entry);
            }
            match (entry, self.answers.get(self.now.turns)) {
                (LogEntry::Wall { at, is_built }, _) => self.now.chase.set_wall(at, is_built),
                (LogEntry::Played(Event::Tick), _) if self.now.chase.board().is_caught() => {
                    self.now.ticks += 1
                }
                (LogEntry::Played(Event::Tick), Some(order)) => self.now.play_order(order),
                (LogEntry::Played(Event::Tick), None) => return false,
                (LogEntry::Played(event), _) => self.now.move_prey(event),
            }
            self.now.entries_played += 1;
        }
        true
    }

    /// What to ask the bot, when [`BotPredator::follow`] has not reached the end.
    pub fn request(&self) -> BotRequest {
        let State { ref chase, turns, last_move, .. } = self.now;
        BotRequest { turn: turns + 1, board: chase.board().clone(), last_move }
    }

    /// Stores the bot's answer to the request.
    pub fn add_answer(&mut self, order: Order) {
        if let Some(old) = self.answers.len().checked_sub(PLANS_KEPT) {
            self.answers[old].plan = Vec::new();
        }
        self.answers.push(order);
    }

    /// The predator's tile.
    pub fn at(&self) -> Pos {
        self.now.chase.board().predators()[0].at()
    }

    /// How many of the bot's answers have been played.
    pub fn turns(&self) -> usize {
        self.now.turns
    }

    /// The predator's trail and statistics.
    pub fn trace(&self) -> &Trace {
        &self.now.trace
    }

    /// The tiles that the bot last said it would step on.
    pub fn plan(&self) -> Vec<Pos> {
        let latest = &self.answers[self.now.turns.saturating_sub(1)..self.now.turns];
        plans_from_orders(latest, self.now.chase.board())
            .into_iter()
            .flat_map(|it| it.walked)
            .collect()
    }

    /// Whether the predator is still chasing: more ticks may change its statistics, or bring it
    /// back to a prey that stands still.
    pub fn is_chasing(&self, prey_runs: bool) -> bool {
        let has_caught =
            self.now.chase.board().is_caught() || (prey_runs && self.now.trace.caught_on.is_some());
        !has_caught && self.now.ticks_still < MAX_TICKS_STILL
    }

    /// The latest answer and its result, in the form of a lesson's explanation.
    pub fn explanation(&self) -> Explanation {
        let State { turns, refusals, latest, .. } = self.now;
        let step = turns.checked_sub(1).map(|latest| self.answers[latest].step.to_string());
        let (style, sentence) = match latest {
            None => (RowStyle::Inactive, "It is asked for a step on every tick."),
            Some(Happening::Stopped { why: Stop::Told, .. }) => {
                (RowStyle::Current, "It chose to stay.")
            }
            Some(Happening::Stopped { why: Stop::TooFar, .. }) => {
                (RowStyle::Refused, "That is not one of its 8 neighbours, so it stays.")
            }
            Some(Happening::Stopped { .. }) => {
                (RowStyle::Refused, "A wall blocks that step, so it stays.")
            }
            Some(_) => (RowStyle::Current, "The rules allow that step."),
        };
        let rows = vec![
            ExplanationRow::new("Its step", step.unwrap_or_default(), style),
            ExplanationRow::new("Tiles in its plan", self.plan().len(), RowStyle::Done),
            ExplanationRow::new("Steps refused", refusals, RowStyle::Done),
        ];
        let place = format!("turn {turns}");
        Explanation { title: "Your chaser".into(), place, rows, sentence: sentence.into() }
    }
}

/// The bot's chase at its start. The bot is told that its predator is a line predator, since that
/// is the kind that a student writes first.
fn initial_chase_of(simulation: &Simulation) -> Chase {
    let scene = &simulation.initial_scene;
    let spawn = Spawn { kind: Kind::Line, at: scene.starts.first().copied().unwrap_or(scene.prey) };
    Chase::new(scene.grid.clone(), scene.prey, &[spawn])
}

impl State {
    fn new(initial_chase: &Chase) -> Self {
        let mut trace =
            Trace::new(&initial_chase.board().predators()[0], initial_chase.board().prey());
        trace.rebuilds = None;
        Self {
            chase: initial_chase.clone(),
            trace,
            entries_played: 0,
            turns: 0,
            ticks: 0,
            last_move: Event::Tick,
            ticks_still: 0,
            refusals: 0,
            latest: None,
        }
    }

    fn move_prey(&mut self, event: Event) {
        _ = self.chase.apply(event);
        let board = self.chase.board();
        self.trace.note_move(&board.predators()[0], board.prey(), self.ticks);
        self.last_move = event;
    }

    fn play_order(&mut self, order: &Order) {
        let before = self.chase.board().predators()[0].clone();
        self.latest = self.chase.tick_with(&[order.step]).happenings.first().copied();
        self.turns += 1;
        self.ticks += 1;
        self.last_move = Event::Tick;
        let after = &self.chase.board().predators()[0];
        self.trace.note_tick(&before, after, self.ticks);
        self.ticks_still = if after.at() == before.at() { self.ticks_still + 1 } else { 0 };
        self.refusals += u32::from(after.at() != order.step);
    }
}
