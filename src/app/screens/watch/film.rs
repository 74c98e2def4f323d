//! A replay as a list of timed cues.

use crate::app::context::Reel;
use crate::timeline::{Playable, Timeline};
use std::time::Duration;
use yellowline::arcade::{Replay, Run};
use yellowline::level::{Level, Moves};
use yellowline::rules::{Event, Game, Refusal, Report, Timing};

const TURN: Duration = Duration::from_millis(350);
const BETWEEN_ROUNDS: Duration = Duration::from_millis(1000);
const ENDING: Duration = Duration::from_millis(2000);

#[derive(Clone, Copy)]
pub struct Cue {
    /// `None` goes on to the run's next attempt.
    pub event: Option<Event>,
    /// The time since the cue before.
    pub after: Duration,
}

#[derive(Clone)]
pub enum Film {
    Level { level: Level, game: Game, timing: Timing },
    Run(Run),
}

impl Film {
    /// The film of `reel`, wound to where watching starts.
    pub fn load(reel: Reel) -> Timeline<Self> {
        let of_run = |replay| Timeline::new(Self::Run(Run::replaying(replay)), run_cues(replay));
        match reel {
            Reel::Level(level, moves, timing) => {
                let cues = match timing {
                    Timing::Turns => {
                        moves.0.iter().map(|&turn| Cue { event: Some(turn), after: TURN }).collect()
                    }
                    Timing::RealTime => timed(&level, &moves).collect(),
                };
                Timeline::new(Self::Level { game: Game::new(&level.setup), level, timing }, cues)
            }
            Reel::Run(replay) => of_run(&replay),
            Reel::Ending(replay) => {
                let mut film = of_run(&replay);
                let mut shown = Duration::ZERO;
                let in_ending = |cue: &&Cue| {
                    shown += cue.after;
                    cue.event.is_some() && shown <= ENDING
                };
                let skipped =
                    film.future().len() - film.future().iter().rev().take_while(in_ending).count();
                (0..skipped).for_each(|_| _ = film.forward());
                film
            }
        }
    }

    pub fn game(&self) -> &Game {
        match self {
            Self::Level { game, .. } => game,
            Self::Run(run) => run.game(),
        }
    }

    pub fn level(&self) -> &Level {
        match self {
            Self::Level { level, .. } => level,
            Self::Run(run) => run.level(),
        }
    }
}

impl Playable for Film {
    type Step = Cue;

    fn play(&mut self, cue: Cue) -> Result<Report, Refusal> {
        match (self, cue.event) {
            (Self::Level { game, timing, .. }, Some(event)) => timing.play(game, event),
            (Self::Level { .. }, None) => Err(Refusal::Over),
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
