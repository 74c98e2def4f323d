//! A game that can be won or lost.

use super::activity::Activity;
use super::routes::Routes;
use super::{
    Board, Direction, Happening, Influx, Plan, Pos, Refusal, Report, Setup, Tile, forecast,
};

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

    /// Where a prey at `from` stands after it, unless it is refused.
    #[inline]
    pub fn landing(self, from: Pos) -> Pos {
        if let Self::Move(direction) = self { from + direction.offset() } else { from }
    }
}

/// The two ways to read a list of events.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// Each is a [turn](Game::turn).
    Turns,
    /// Each is [one event](Game::apply).
    RealTime,
}

/// How a game stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    /// It goes on.
    #[default]
    Playing,
    /// The prey has won.
    Won,
    /// A predator has the prey.
    Caught,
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

    /// What the prey is after now: a berry, or else an exit.
    pub(crate) fn goal(&self) -> Tile {
        if self.berries > 0 { Tile::Berry } else { Tile::Exit }
    }

    /// How the game stands.
    #[inline]
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Plays one event, as in real time. A refusal changes nothing.
    pub fn apply(&mut self, event: Event) -> Result<Report, Refusal> {
        self.report(event, Timing::RealTime)
    }

    /// Plays one turn: a move and then a tick, or a tick alone. A refusal spends no turn.
    pub fn turn(&mut self, event: Event) -> Result<Report, Refusal> {
        self.report(event, Timing::Turns)
    }

    /// Plays `event` by either timing.
    pub fn report(&mut self, event: Event, timing: Timing) -> Result<Report, Refusal> {
        let mut happenings = Vec::with_capacity(self.board.predators.len() + 3);
        let outcome = self.observe(event, timing, |happening| happenings.push(happening))?;
        Ok(Report { outcome, happenings })
    }

    /// As [`Game::report`], but hands each happening to `note` and keeps no list, as a search needs.
    #[inline]
    pub fn observe(
        &mut self,
        event: Event,
        timing: Timing,
        mut note: impl FnMut(Happening),
    ) -> Result<Outcome, Refusal> {
        if self.outcome != Outcome::Playing {
            return Err(Refusal::Over);
        }
        if let Event::Move(direction) = event {
            self.move_prey(direction, &mut note)?;
        }
        if (event == Event::Tick || timing == Timing::Turns) && self.outcome == Outcome::Playing {
            let activity = self.board.step_predators(&mut Routes::new(&self.board), &mut note);
            if !self.ends_in_capture(&mut note) && activity.any {
                self.board.remove_losses(&activity, &mut note);
            }
            self.board.set_gates(&mut note);
        }
        Ok(self.outcome)
    }

    /// Plays a tick on which each predator, in order, is told the tile to step on. One that is told
    /// a step that no predator could take stays, and the report says why. All else is as ever.
    pub fn tick_with(&mut self, steps: &[Pos]) -> Result<Report, Refusal> {
        if self.outcome != Outcome::Playing {
            return Err(Refusal::Over);
        }
        let mut happenings = self.board.lead_predators(steps);
        let mut note = |happening| happenings.push(happening);
        if !self.ends_in_capture(&mut note) {
            self.board.remove_losses(&Activity::default(), &mut note);
        }
        self.board.set_gates(&mut note);
        Ok(Report { outcome: self.outcome, happenings })
    }

    /// What each predator will do if the prey stands still, crashes and pits included.
    ///
    /// The plans are cut short, all at the same tick, once they hold about `most_tiles` in all.
    pub fn plans(&self, most_tiles: usize) -> Vec<Plan> {
        self.plans_with(None, most_tiles)
    }

    /// As [`Game::plans`], with an `influx` to come. Its newcomers' plans are last.
    pub(crate) fn plans_with(&self, influx: Option<&Influx>, most_tiles: usize) -> Vec<Plan> {
        forecast::plans(&self.board, influx, most_tiles, true)
    }

    /// Lets `influx` in now.
    pub(crate) fn admit(&mut self, influx: &Influx) {
        influx.enter(&mut self.board);
    }

    /// Turns the floor at `pos` into an exit.
    pub(crate) fn open_exit(&mut self, pos: Pos) {
        self.board.terrain.grid_mut().set(pos, Tile::Exit);
        self.has_exit = true;
    }

    #[inline]
    fn move_prey(
        &mut self,
        direction: Direction,
        note: &mut impl FnMut(Happening),
    ) -> Result<(), Refusal> {
        self.board.move_prey(direction, note)?;
        if self.ends_in_capture(note) {
            return Ok(());
        }
        let at = self.board.prey;
        let tile = self.board.terrain.get(at);
        if tile == Tile::Berry {
            self.board.terrain.clear(at);
            self.berries -= 1;
            note(Happening::BerryTaken { at });
        }
        if self.berries == 0 && tile == if self.has_exit { Tile::Exit } else { Tile::Berry } {
            self.outcome = Outcome::Won;
            note(Happening::Won { at });
        }
        Ok(())
    }

    #[inline]
    fn ends_in_capture(&mut self, note: &mut impl FnMut(Happening)) -> bool {
        let Some(capture) = self.board.capture() else { return false };
        self.outcome = Outcome::Caught;
        note(capture);
        true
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
