//! A puzzle in play, with undo that has no limit.

use super::{Playable, Timeline};
use crate::level::Moves;
use crate::rules::{Event, Game, Refusal, Report};
use std::sync::Arc;

/// The state that the undo history keeps: the game now, and its start for a restart.
#[derive(Clone)]
struct Position {
    start: Arc<Game>,
    game: Game,
    /// The turns played since the last restart.
    turns: usize,
}

impl Playable for Position {
    /// A turn, or `None` to restart. A restart is a step like any other, so it can be undone too.
    type Step = Option<Event>;

    fn play(&mut self, step: Option<Event>) -> Result<Report, Refusal> {
        let Some(turn) = step else {
            (self.game, self.turns) = (Game::clone(&self.start), 0);
            return Ok(Report::default());
        };
        self.game.turn(turn).inspect(|_| self.turns += 1)
    }
}

/// A game that goes turn by turn, and can undo any turn or restart.
pub struct TurnByTurn(Timeline<Position>);

impl TurnByTurn {
    /// Starts from `game`, with nothing to undo.
    pub fn new(game: Game) -> Self {
        Self(Timeline::new(Position { start: Arc::new(game.clone()), game, turns: 0 }, Vec::new()))
    }

    /// The game as it began.
    pub fn start(&self) -> &Game {
        &self.0.now().start
    }

    /// The game now.
    pub fn game(&self) -> &Game {
        &self.0.now().game
    }

    /// How many turns were played since the last restart.
    pub fn turns(&self) -> usize {
        self.0.now().turns
    }

    /// The turns played since the last restart.
    pub fn moves(&self) -> Moves {
        let past = self.0.past();
        Moves(past[past.len() - self.turns()..].iter().flatten().copied().collect())
    }

    /// Plays one turn. A refused one changes nothing.
    pub fn turn(&mut self, turn: Event) -> Result<Report, Refusal> {
        self.0.push(Some(turn))
    }

    /// Goes back to the start. Returns whether that changed anything.
    pub fn restart(&mut self) -> bool {
        self.turns() > 0 && self.0.push(None).is_ok()
    }

    /// Undoes `count` turns or restarts. Returns whether there were any.
    pub fn undo(&mut self, count: usize) -> bool {
        let has_past = !self.0.past().is_empty();
        self.0.back(count);
        has_past
    }

    /// Whether there is an undone turn or restart to redo.
    pub fn can_redo(&self) -> bool {
        !self.0.future().is_empty()
    }

    /// Redoes the turn or restart that was last undone.
    pub fn redo(&mut self) -> Option<Report> {
        self.0.forward()?.ok()
    }
}
