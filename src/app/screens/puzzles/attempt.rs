//! The state of a puzzle, in a form that a timeline can take back.

use crate::timeline::Playable;
use std::sync::Arc;
use yellowline::level::Moves;
use yellowline::rules::{Event, Game, Refusal, Report};

/// A restart is a step like any other, so it can be undone too.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Turn(Event),
    Restart,
}

#[derive(Clone)]
pub struct Attempt {
    pub start: Arc<Game>,
    pub game: Game,
    /// The turns since the last restart.
    pub moves: Moves,
}

impl Attempt {
    pub fn new(game: Game) -> Self {
        Self { start: Arc::new(game.clone()), game, moves: Moves::default() }
    }
}

impl Playable for Attempt {
    type Step = Step;

    fn play(&mut self, step: Step) -> Result<Report, Refusal> {
        let Step::Turn(turn) = step else {
            self.game.clone_from(&self.start);
            self.moves.0.clear();
            return Ok(Report::default());
        };
        self.game.turn(turn).inspect(|_| self.moves.0.push(turn))
    }
}
