//! A replay as a list of timed cues.

use super::{Playable, Timeline};
use crate::arcade::{Replay, Run};
use crate::level::{Level, Moves};
use crate::rules::{Event, Game, Refusal, Report, Timing};
use std::time::Duration;

const TURN: Duration = Duration::from_millis(350);
const BETWEEN_ROUNDS: Duration = Duration::from_millis(1000);
const ENDING: Duration = Duration::from_millis(2000);

/// Something to watch.
pub enum Recording {
    /// Moves on one level.
    Level(Level, Moves, Timing),
    /// A whole run.
    Run(Replay),
    /// The last seconds of a run.
    Ending(Replay),
}

/// One step of a recording.
#[derive(Clone, Copy)]
pub struct Cue {
    /// `None` goes on to the run's next attempt.
    pub event: Option<Event>,
    /// The time since the cue before.
    pub after: Duration,
}

/// A recording at one moment.
#[derive(Clone)]
pub enum Playback {
    /// Of one level.
    Level(Level, Game, Timing),
    /// Of a run.
    Run(Run),
}

impl Playback {
    /// The playback of `recording`, wound to where watching starts.
    pub fn load(recording: Recording) -> Timeline<Self> {
        let of_run = |replay| Timeline::new(Self::Run(Run::replaying(replay)), run_cues(replay));
        match recording {
            Recording::Level(level, moves, timing) => {
                let cues = match timing {
                    Timing::Turns => {
                        moves.0.iter().map(|&turn| Cue { event: Some(turn), after: TURN }).collect()
                    }
                    Timing::RealTime => timed(&level, &moves).collect(),
                };
                Timeline::new(Self::Level(level.clone(), Game::new(&level.setup), timing), cues)
            }
            Recording::Run(replay) => of_run(&replay),
            Recording::Ending(replay) => {
                let mut playback = of_run(&replay);
                let mut shown = Duration::ZERO;
                let in_ending = |cue: &&Cue| {
                    shown += cue.after;
                    cue.event.is_some() && shown <= ENDING
                };
                let skipped = playback.future().len()
                    - playback.future().iter().rev().take_while(in_ending).count();
                (0..skipped).for_each(|_| _ = playback.forward());
                playback
            }
        }
    }

    /// The game at this moment.
    pub fn game(&self) -> &Game {
        match self {
            Self::Level(_, game, _) => game,
            Self::Run(run) => run.game(),
        }
    }

    /// The level of that game.
    pub fn level(&self) -> &Level {
        match self {
            Self::Level(level, ..) => level,
            Self::Run(run) => run.level(),
        }
    }
}

impl Playable for Playback {
    type Step = Cue;

    fn play(&mut self, cue: Cue) -> Result<Report, Refusal> {
        match (self, cue.event) {
            (Self::Level(_, game, timing), Some(event)) => game.report(event, *timing),
            (Self::Level(..), None) => Err(Refusal::Over),
            (Self::Run(run), Some(event)) => run.apply(event),
            (Self::Run(run), None) => {
                run.proceed();
                Ok(Report::default())
            }
        }
    }
}

/// Moves text tells only which ticks a move fell between, so the moves are spread evenly there.
fn timed(level: &Level, moves: &Moves) -> impl Iterator<Item = Cue> {
    moves.0.split_inclusive(|&event| event == Event::Tick).flat_map(|beat| {
        let after = level.tick.duration() / beat.len() as u32;
        beat.iter().map(move |&event| Cue { event: Some(event), after })
    })
}

fn run_cues(replay: &Replay) -> Vec<Cue> {
    let next = Cue { event: None, after: BETWEEN_ROUNDS };
    let attempts = replay.attempts().iter();
    attempts.flat_map(|it| [next].into_iter().chain(timed(&it.level, &it.moves))).skip(1).collect()
}
