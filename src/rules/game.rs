//! A game that can be won or lost.

use super::routes::Routes;
use super::{Board, Direction, Loss, Plan, Refusal, Setup, Tile, forecast};
use std::fmt;

/// The only two things that change a game. Turn by turn, a tick alone is a wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    /// The prey steps one tile.
    Move(Direction),
    /// Every predator steps.
    Tick,
}

impl Event {
    /// The four moves and the tick.
    pub const ALL: [Self; 5] = [
        Self::Move(Direction::Up),
        Self::Move(Direction::Down),
        Self::Move(Direction::Left),
        Self::Move(Direction::Right),
        Self::Tick,
    ];
}

/// The two ways to read a list of events.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// Each is a [turn](Game::turn).
    Turns,
    /// Each is [one event](Game::apply).
    RealTime,
}

impl Timing {
    /// Plays `event` in this way.
    pub fn play(self, game: &mut Game, event: Event) -> Result<Report, Refusal> {
        match self {
            Self::Turns => game.turn(event),
            Self::RealTime => game.apply(event),
        }
    }
}

/// How a game stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// It goes on.
    #[default]
    Playing,
    /// The prey has won.
    Won,
    /// A predator has the prey.
    Caught,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Caught => "caught",
        })
    }
}

/// What an event or a turn did, for a view to show or a score to count.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// Whether it won the game, or brought a capture.
    pub outcome: Outcome,
    /// Whether the prey took a berry.
    pub took_berry: bool,
    /// Whether any predator stepped.
    pub predators_moved: bool,
    /// The predators that were removed.
    pub losses: Vec<Loss>,
}

/// A game in progress. Copies are cheap, and equal states hash alike, so it can be searched.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Game {
    board: Board,
    berries: usize,
    has_exit: bool,
    outcome: Outcome,
}

impl Game {
    /// The game at its start, with every path already built.
    pub fn new(setup: &Setup) -> Self {
        let grid = setup.grid();
        Self {
            board: Board::new(grid.clone(), setup.prey(), setup.spawns()),
            berries: grid.count(Tile::Berry),
            has_exit: grid.count(Tile::Exit) > 0,
            outcome: Outcome::Playing,
        }
    }

    /// The ground and the pieces.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How many berries are left.
    pub fn berries(&self) -> usize {
        self.berries
    }

    /// Whether the prey must end on an exit.
    pub fn has_exit(&self) -> bool {
        self.has_exit
    }

    /// How the game stands.
    #[inline]
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Plays one event, as in real time. A refusal changes nothing.
    #[inline]
    pub fn apply(&mut self, event: Event) -> Result<Report, Refusal> {
        match event {
            _ if self.outcome != Outcome::Playing => Err(Refusal::Over),
            Event::Move(direction) => self.move_prey(direction),
            Event::Tick => Ok(self.tick()),
        }
    }

    /// Plays one turn: a move and then a tick, or a tick alone. A refusal spends no turn.
    #[inline]
    pub fn turn(&mut self, event: Event) -> Result<Report, Refusal> {
        let report = self.apply(event)?;
        if event == Event::Tick || self.outcome != Outcome::Playing {
            return Ok(report);
        }
        Ok(Report { took_berry: report.took_berry, ..self.tick() })
    }

    /// What each predator will do if the prey stands still, crashes and pits included.
    ///
    /// The plans are cut short, all at the same tick, once they hold about `most_tiles` in all.
    pub fn plans(&self, most_tiles: usize) -> Vec<Plan> {
        forecast::plans(&self.board, most_tiles, Board::remove_losses)
    }

    #[inline]
    fn move_prey(&mut self, direction: Direction) -> Result<Report, Refusal> {
        self.board.move_prey(direction)?;
        if self.board.is_caught() {
            self.outcome = Outcome::Caught;
            return Ok(Report { outcome: self.outcome, ..Report::default() });
        }
        let tile = self.board.terrain.get(self.board.prey);
        let took_berry = tile == Tile::Berry;
        if took_berry {
            self.board.terrain.clear(self.board.prey);
            self.berries -= 1;
        }
        let at_goal = if self.has_exit { tile == Tile::Exit } else { took_berry };
        if at_goal && self.berries == 0 {
            self.outcome = Outcome::Won;
        }
        Ok(Report { outcome: self.outcome, took_berry, ..Report::default() })
    }

    #[inline]
    fn tick(&mut self) -> Report {
        let predators_moved = self.board.step_predators(&mut Routes::default());
        let mut losses = Vec::new();
        if self.board.is_caught() {
            self.outcome = Outcome::Caught;
        } else if predators_moved {
            losses = self.board.remove_losses();
        }
        Report { outcome: self.outcome, took_berry: false, predators_moved, losses }
    }
}

/// Written out so that `clone_from` reuses the board's buffers.
impl Clone for Game {
    fn clone(&self) -> Self {
        Self { board: self.board.clone(), ..*self }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.board.clone_from(&source.board);
        self.berries = source.berries;
        self.has_exit = source.has_exit;
        self.outcome = source.outcome;
    }
}
