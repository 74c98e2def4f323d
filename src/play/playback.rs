//! Turns a recording into a list of timed events, which a replay screen or a GIF steps through.

use super::{Playable, RecordedOrders, Timeline};
use crate::arcade::{Attempt, Replay, Run};
use crate::bots::Order;
use crate::level::{Label, Level, Moves, TickInterval};
use crate::rules::{Event, Game, Refusal, Report, Timing};
use std::sync::Arc;
use std::time::Duration;

/// How long each turn of a turn-based recording is shown.
const TURN: Duration = Duration::from_millis(350);
const BETWEEN_ROUNDS: Duration = Duration::from_millis(1000);
/// How much of the end of a run [`Recording::Ending`] shows.
const ENDING: Duration = Duration::from_millis(2000);
/// How much [`Recording::BestMoment`] shows: enough to see a wave of predators appear, be lured,
/// and be destroyed.
const BEST_MOMENT: Duration = Duration::from_millis(7000);

/// Something that was played, and can be watched again.
pub enum Recording {
    /// Moves on one level.
    Level(Level, Moves, Timing),
    /// Turns on one level, with what a bot ordered its predators to do on each tick.
    Bout(Level, Moves, Arc<[Vec<Order>]>),
    /// A whole arcade run.
    Run(Replay),
    /// The last seconds of a run.
    Ending(Replay),
    /// The seconds that led up to a run's [best chain](crate::arcade::Summary::best_moment), or
    /// to its end if it had none.
    BestMoment(Replay),
    /// A recording from a match that a bot's fault ended, with the message that says what it was.
    EndedByFault(Box<Recording>, Label),
}

/// One event of a recording, and when to play it.
#[derive(Clone, Copy)]
pub struct TimedEvent {
    /// The move or tick, or `None` to go on to an arcade run's next round or life.
    pub event: Option<Event>,
    /// How long after the previous event it comes.
    pub after: Duration,
}

/// The state of the game at one moment of a recording.
#[derive(Clone)]
pub enum Playback {
    /// A level with the built-in predators.
    Level(Level, Box<Game>, Timing),
    /// A level whose predators follow a bot's recorded orders.
    Bout(Level, Box<Game>, RecordedOrders),
    /// An arcade run.
    Run(Box<Run>),
}

impl Playback {
    /// The timeline of `recording`, already advanced to where watching starts.
    pub fn load(recording: Recording) -> Timeline<Self> {
        match recording {
            Recording::Level(level, moves, timing) => {
                let events = match timing {
                    Timing::Turns => turn_events(&moves),
                    Timing::RealTime => real_time_events(&moves, |_| level.tick).collect(),
                };
                Timeline::new(
                    Self::Level(level.clone(), Game::new(&level.setup).into(), timing),
                    events,
                )
            }
            Recording::Bout(level, moves, orders) => {
                let game = Game::new(&level.setup).into();
                Timeline::new(
                    Self::Bout(level, game, RecordedOrders::new(orders)),
                    turn_events(&moves),
                )
            }
            Recording::EndedByFault(recording, _) => Self::load(*recording),
            Recording::Run(replay) => Self::of_run(&replay, replay_events(&replay)),
            Recording::Ending(replay) => {
                skip_to_last(ENDING, Self::of_run(&replay, replay_events(&replay)))
            }
            Recording::BestMoment(replay) => {
                let mut whole = Self::of_run(&replay, replay_events(&replay));
                while whole.forward().is_some() {}
                let best = whole.now().run().and_then(|run| run.summary().best_moment);
                let mut ticks = 0;
                let is_shown = |timed: &&TimedEvent| {
                    let is_shown = best.is_none_or(|best| ticks < best.tick);
                    ticks += u32::from(timed.event == Some(Event::Tick));
                    is_shown
                };
                let events = whole.past().iter().take_while(is_shown).copied().collect();
                skip_to_last(BEST_MOMENT, Self::of_run(&replay, events))
            }
        }
    }

    fn of_run(replay: &Replay, events: Vec<TimedEvent>) -> Timeline<Self> {
        Timeline::new(Self::Run(Box::new(Run::replaying(replay))), events)
    }

    /// The arcade run at this moment, if the recording is of one.
    pub fn run(&self) -> Option<&Run> {
        if let Self::Run(run) = self { Some(run) } else { None }
    }

    /// The game at this moment.
    pub fn game(&self) -> &Game {
        match self {
            Self::Level(_, game, _) | Self::Bout(_, game, _) => game,
            Self::Run(run) => run.game(),
        }
    }

    /// The level of that game.
    pub fn level(&self) -> &Level {
        match self {
            Self::Level(level, ..) | Self::Bout(level, ..) => level,
            Self::Run(run) => run.level(),
        }
    }
}

impl Playable for Playback {
    type Step = TimedEvent;

    fn play(&mut self, timed: TimedEvent) -> Result<Report, Refusal> {
        match (self, timed.event) {
            (Self::Level(_, game, timing), Some(event)) => game.report(event, *timing),
            (Self::Bout(_, game, script), Some(turn)) => script.turn(game, turn),
            (Self::Level(..) | Self::Bout(..), None) => Err(Refusal::Over),
            (Self::Run(run), Some(event)) => run.apply(event),
            (Self::Run(run), None) => {
                run.proceed();
                Ok(Report::default())
            }
        }
    }
}

fn turn_events(moves: &Moves) -> Vec<TimedEvent> {
    moves.0.iter().map(|&turn| TimedEvent { event: Some(turn), after: TURN }).collect()
}

/// Advances `playback` until only `length` of it is left, or to the start of its last round or life
/// if that is later.
fn skip_to_last(length: Duration, mut playback: Timeline<Playback>) -> Timeline<Playback> {
    let mut shown = Duration::ZERO;
    let is_shown = |timed: &&TimedEvent| {
        shown += timed.after;
        timed.event.is_some() && shown <= length
    };
    let future = playback.future();
    let skipped = future.len() - future.iter().rev().take_while(is_shown).count();
    (0..skipped).for_each(|_| _ = playback.forward());
    playback
}

/// Times the events of a real-time recording. The text says only which two ticks a move fell
/// between, so the moves are spread evenly over that interval. `tick_after` gives the interval
/// after a number of ticks.
fn real_time_events(
    moves: &Moves,
    tick_after: impl Fn(u32) -> TickInterval,
) -> impl Iterator<Item = TimedEvent> {
    let intervals = moves.0.split_inclusive(|&event| event == Event::Tick).zip(0..);
    intervals.flat_map(move |(events, ticks)| {
        let after = tick_after(ticks).duration() / events.len() as u32;
        events.iter().map(move |&event| TimedEvent { event: Some(event), after })
    })
}

fn attempt_events(attempt: &Attempt) -> impl Iterator<Item = TimedEvent> {
    let start = TimedEvent { event: None, after: BETWEEN_ROUNDS };
    [start].into_iter().chain(real_time_events(&attempt.moves, |ticks| attempt.tick_after(ticks)))
}

fn replay_events(replay: &Replay) -> Vec<TimedEvent> {
    replay.attempts().iter().flat_map(attempt_events).skip(1).collect()
}
