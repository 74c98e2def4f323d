//! A run: rounds, lives and the score.

use super::score::{self, Bonus};
use super::{Replay, arena};
use crate::level::Level;
use crate::rules::{Cell, Event, Game, Outcome, Refusal, Report, Setup, Tile};
use std::collections::VecDeque;

const LIVES: u32 = 3;

/// How a run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The round goes on, or waits for its first move.
    Playing,
    /// The last berry is taken, and the bonus is in the score.
    Cleared,
    /// A life is lost, and another is left.
    Caught,
    /// The last life is lost.
    Over,
}

/// One arena after another, until three lives are spent.
#[derive(Clone, Debug)]
pub struct Run {
    game: Game,
    round: u32,
    lives: u32,
    score: u32,
    bonus: Bonus,
    replay: Replay,
    /// The levels still to come from a replay, which go before any that the run would make.
    recorded: VecDeque<Level>,
}

impl Run {
    /// The run that `seed` fixes, at the start of round 1.
    pub fn new(seed: u64) -> Self {
        Self::starting(seed, arena(seed, 1), VecDeque::new())
    }

    /// A run at its start that takes its arenas from `replay`. Applying each attempt's moves, with
    /// [`Run::proceed`] between attempts, gives the same rounds, lives and score again.
    pub fn replaying(replay: &Replay) -> Self {
        let mut levels = replay.attempts().iter().map(|attempt| attempt.level.clone());
        let first = levels.next().expect("a replay has an attempt");
        Self::starting(replay.seed(), first, levels.collect())
    }

    fn starting(seed: u64, first: Level, recorded: VecDeque<Level>) -> Self {
        Self {
            game: Game::new(&first.setup),
            round: 1,
            lives: LIVES,
            score: 0,
            bonus: Bonus::FULL,
            replay: Replay::new(seed, first),
            recorded,
        }
    }

    /// The seed that fixes its arenas.
    pub fn seed(&self) -> u64 {
        self.replay.seed()
    }

    /// The arena, as this attempt found it.
    pub fn level(&self) -> &Level {
        &self.replay.latest().level
    }

    /// The game of this attempt.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The round, counted from 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// The lives left, counting the one in play. It drops at the capture.
    pub fn lives(&self) -> u32 {
        self.lives
    }

    /// The points so far.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// The time bonus that clearing the round now would earn; once it is cleared, what it earned.
    pub fn bonus(&self) -> u32 {
        self.bonus.left()
    }

    /// How it stands.
    pub fn phase(&self) -> Phase {
        match self.game.outcome() {
            Outcome::Playing => Phase::Playing,
            Outcome::Won => Phase::Cleared,
            Outcome::Caught if self.lives > 0 => Phase::Caught,
            Outcome::Caught => Phase::Over,
        }
    }

    /// Everything that has happened so far.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// Plays, records and scores one event. A refusal changes nothing.
    pub fn apply(&mut self, event: Event) -> Result<Report, Refusal> {
        let report = self.game.apply(event)?;
        self.replay.record(event);
        self.award(score::awards(&report).map(|award| award.points).sum());
        if event == Event::Tick {
            self.bonus.charge_tick();
        }
        match self.game.outcome() {
            Outcome::Playing => {}
            Outcome::Won => self.award(self.bonus.left()),
            Outcome::Caught => {
                self.lives -= 1;
                self.bonus.charge_capture();
            }
        }
        Ok(report)
    }

    /// Goes on to the next round after [`Phase::Cleared`], or to what is left of this one after
    /// [`Phase::Caught`]. In any other phase nothing changes.
    pub fn proceed(&mut self) {
        let level = match self.phase() {
            Phase::Playing | Phase::Over => return,
            Phase::Caught => self.recorded.pop_front().unwrap_or_else(|| self.remainder()),
            Phase::Cleared => {
                self.round += 1;
                self.bonus = Bonus::FULL;
                self.recorded.pop_front().unwrap_or_else(|| arena(self.seed(), self.round))
            }
        };
        self.game = Game::new(&level.setup);
        self.replay.begin(level);
    }

    fn award(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }

    /// The arena with everyone back at the start, less the berries, pits and predators that are
    /// gone. So a capture undoes no work, and nothing can be scored twice.
    fn remainder(&self) -> Level {
        let (mut level, board) = (self.level().clone(), self.game.board());
        let mut grid = level.setup.grid().as_ref().clone();
        for &cleared in board.terrain().cleared() {
            grid.set(cleared, Tile::Floor);
        }
        let mut setup = Setup::new(grid, level.setup.prey());
        for survivor in board.predators() {
            setup.put(level.setup.spawns()[survivor.id()].at, Cell::Predator(survivor.kind()));
        }
        level.setup = setup;
        level
    }
}
