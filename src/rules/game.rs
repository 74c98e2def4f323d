//! A game that can be won or lost, and the order in which a turn is played.

use super::key::KeyWriter;
use super::pathfinding::Pathfinder;
use super::tick_summary::TickSummary;
use super::{
    Board, Direction, Happening, PendingWave, Plan, Pos, Refusal, Report, Setup, Tile, plan,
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
    pub fn destination(self, from: Pos) -> Pos {
        if let Self::Move(direction) = self { from + direction.offset() } else { from }
    }
}

/// The two ways to play a list of events.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// Turn-based: each event is a [turn](Game::turn), so a tick follows every move.
    Turns,
    /// Each event is [applied](Game::apply) by itself.
    RealTime,
}

/// Whether a game is still going on, and if not, how it ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    /// The game goes on.
    #[default]
    Playing,
    /// The prey has won.
    Won,
    /// A predator has caught the prey.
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

    /// The terrain, the prey and the predators.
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

    /// The tile that the prey should head for: a berry while any is left, and then an exit.
    pub(crate) fn target_tile(&self) -> Tile {
        if self.berries > 0 { Tile::Berry } else { Tile::Exit }
    }

    /// Whether the game goes on, is won or is lost.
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

    /// Plays `event` as a turn or in real time, as `timing` says.
    pub fn report(&mut self, event: Event, timing: Timing) -> Result<Report, Refusal> {
        let mut happenings = Vec::with_capacity(self.board.predators.len() + 3);
        let outcome = self.observe(event, timing, |happening| happenings.push(happening))?;
        Ok(Report { outcome, happenings })
    }

    /// As [`Game::report`], but passes each happening to `emit` and builds no list, so that a
    /// search allocates nothing.
    #[inline]
    pub fn observe(
        &mut self,
        event: Event,
        timing: Timing,
        mut emit: impl FnMut(Happening),
    ) -> Result<Outcome, Refusal> {
        if self.outcome != Outcome::Playing {
            return Err(Refusal::Over);
        }
        if let Event::Move(direction) = event {
            self.move_prey(direction, &mut emit)?;
        }
        if (event == Event::Tick || timing == Timing::Turns) && self.outcome == Outcome::Playing {
            let summary = self.board.step_predators(&mut Pathfinder::new(&self.board), &mut emit);
            if !self.ends_in_capture(&mut emit) && summary.has_progress {
                self.board.remove_losses(&summary, &mut emit);
            }
            self.board.update_gates(&mut emit);
        }
        Ok(self.outcome)
    }

    /// Plays a tick on which each predator, in order, is told the tile to step on, as by a bot. A
    /// predator whose step is not possible stays, and the report says why. Captures, crashes, pits
    /// and gates work as usual.
    pub fn tick_with(&mut self, steps: &[Pos]) -> Result<Report, Refusal> {
        if self.outcome != Outcome::Playing {
            return Err(Refusal::Over);
        }
        let mut happenings = self.board.force_predator_steps(steps);
        let mut emit = |happening| happenings.push(happening);
        if !self.ends_in_capture(&mut emit) {
            self.board.remove_losses(&TickSummary::default(), &mut emit);
        }
        self.board.update_gates(&mut emit);
        Ok(Report { outcome: self.outcome, happenings })
    }

    /// What each predator will do if the prey stands still, crashes and pits included.
    ///
    /// The plans are cut short, all at the same tick, once they hold about `max_tiles` in all.
    pub fn plans(&self, max_tiles: usize) -> Vec<Plan> {
        self.plans_with(None, max_tiles)
    }

    /// As [`Game::plans`], with a `wave` of predators still to arrive. Their plans come last.
    pub(crate) fn plans_with(&self, wave: Option<&PendingWave>, max_tiles: usize) -> Vec<Plan> {
        let with_losses = true;
        plan::forecast(&self.board, wave, max_tiles, with_losses)
    }

    /// Writes the key by which a search tells the positions of one level apart.
    #[inline(always)]
    pub(crate) fn write_key(&self, key: &mut KeyWriter) {
        // The other fields follow from the board.
        let Self { board, berries: _, has_exit: _, outcome: _ } = self;
        board.write_key(key);
    }

    /// Adds the predators of `wave` to the board now.
    pub(crate) fn add_wave(&mut self, wave: &PendingWave) {
        wave.enter(&mut self.board);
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
        emit: &mut impl FnMut(Happening),
    ) -> Result<(), Refusal> {
        self.board.move_prey(direction, emit)?;
        if self.ends_in_capture(emit) {
            return Ok(());
        }
        let at = self.board.prey;
        let tile = self.board.terrain.get(at);
        if tile == Tile::Berry {
            self.board.terrain.clear(at);
            self.berries -= 1;
            emit(Happening::BerryTaken { at });
        }
        if self.berries == 0 && tile == if self.has_exit { Tile::Exit } else { Tile::Berry } {
            self.outcome = Outcome::Won;
            emit(Happening::Won { at });
        }
        Ok(())
    }

    #[inline]
    fn ends_in_capture(&mut self, emit: &mut impl FnMut(Happening)) -> bool {
        let Some(capture) = self.board.capture() else { return false };
        self.outcome = Outcome::Caught;
        emit(capture);
        true
    }
}

/// Implemented by hand, so that `clone_from` reuses the board's buffers.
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
