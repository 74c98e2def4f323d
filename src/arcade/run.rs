//! A run: one whole game of the arcade, with its rounds, lives and score.

use super::difficulty::Stage;
use super::layout::{arena, burrows};
use super::spawner::Spawner;
use super::wave::Wave;
use super::{ArenaState, Attempt, Replay, RunEvent, Summary};
use crate::level::Level;
use crate::random::Random;
use crate::rules::{Event, Game, Outcome, Pos, Refusal, Report};
use std::sync::Arc;
use std::time::Duration;

/// How many kills open the exit in round 1, and how many more each later round needs.
const FIRST_QUOTA: u32 = 15;
const QUOTA_STEP: u32 = 10;
/// Wave `n` draws from the random stream with this number plus `n`. The arenas use the lower
/// numbers, so neither disturbs the other.
const FIRST_WAVE_STREAM: u64 = 1 << 32;
const EXIT_TIP: &str = "The exit is open. It leads to a new arena, and gives a lost life back.";

/// Whether a run is being played, is between attempts, or is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The round goes on, or waits for its first move.
    Playing,
    /// The prey has left by the exit.
    Cleared,
    /// A life is lost, and another is left.
    Caught,
    /// The last life is lost.
    Over,
}

/// One game of the arcade: wave after wave, in one arena after another, until no life is left.
#[derive(Clone, Debug)]
pub struct Run {
    state: ArenaState,
    spawner: Spawner,
    /// The difficulty of the latest wave.
    stage: &'static Stage,
    round: u32,
    lives: u32,
    score: u32,
    to_destroy: u32,
    /// The ticks played in this attempt.
    ticks: u32,
    /// What the latest move or tick caused.
    run_events: Vec<RunEvent>,
    summary: Summary,
    /// The record of this run so far.
    replay: Replay,
    /// When a stored run is being watched, the arenas and waves come from it and not from the seed.
    stored: Option<Arc<Replay>>,
}

impl Run {
    /// The lives at the start, and the most that a run can have.
    pub const LIVES: u32 = 3;

    /// The run that `seed` fixes, at the start of round 1.
    pub fn new(seed: u64) -> Self {
        Self::starting(Replay::new(seed, arena(seed, 1), false), None)
    }

    /// A run at its start that takes its arenas and waves from `replay`. Applying each attempt's
    /// moves, with [`Run::proceed`] between attempts, gives the same rounds, lives and score again.
    pub fn replaying(replay: &Replay) -> Self {
        let first = replay.attempts()[0].level.clone();
        let stored = Some(Arc::new(replay.clone()));
        Self::starting(Replay::new(replay.seed(), first, replay.is_classic()), stored)
    }

    fn starting(replay: Replay, stored: Option<Arc<Replay>>) -> Self {
        let mut run = Self {
            state: ArenaState::new(&replay.last_attempt().level.setup, 1),
            spawner: Spawner::default(),
            stage: Stage::first(),
            round: 1,
            lives: Self::LIVES,
            score: 0,
            to_destroy: FIRST_QUOTA,
            ticks: 0,
            run_events: Vec::new(),
            summary: Summary::default(),
            replay,
            stored,
        };
        run.announce_first_wave();
        run
    }

    /// The seed that fixes its arenas and waves.
    pub fn seed(&self) -> u64 {
        self.replay.seed()
    }

    /// The arena at the start of this attempt.
    pub fn level(&self) -> &Level {
        &self.replay.last_attempt().level
    }

    /// The tiles from which waves can come out. The arenas of release 1.0 have none.
    pub fn burrows(&self) -> Vec<Pos> {
        if self.replay.is_classic() { Vec::new() } else { burrows(self.level().setup.grid()) }
    }

    /// The state of the arena now.
    pub fn arena(&self) -> &ArenaState {
        &self.state
    }

    /// The game of this attempt.
    pub fn game(&self) -> &Game {
        self.state.game()
    }

    /// A sentence that teaches whatever is new in the game just now. It is empty if nothing is.
    pub fn tip(&self) -> &str {
        match self.round {
            _ if self.replay.is_classic() => self.level().tip.as_str(),
            1 if self.to_destroy == 0 => EXIT_TIP,
            _ => self.stage.tip,
        }
    }

    /// The present time between ticks, at normal speed.
    pub fn tick(&self) -> Duration {
        self.replay.last_attempt().tick_after(self.ticks).duration()
    }

    /// Whether the prey is standing safely while a predator heads for its end. Only then may the
    /// player fast-forward, so hurrying never costs a life.
    pub fn can_hurry(&self) -> bool {
        self.state.steps() == 0 && self.state.forecast_standing_still().is_trap()
    }

    /// The round, counted from 1. Each has its own arena.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// How many predators must be destroyed in this round to open the exit.
    pub fn quota(&self) -> u32 {
        FIRST_QUOTA + QUOTA_STEP * (self.round - 1)
    }

    /// How much of the [quota](Self::quota) is left.
    pub fn to_destroy(&self) -> u32 {
        self.to_destroy
    }

    /// The lives left, counting the one in play. It drops at the capture.
    pub fn lives(&self) -> u32 {
        self.lives
    }

    /// The points so far.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// Whether it is being played, is between attempts, or is over.
    pub fn phase(&self) -> Phase {
        match self.game().outcome() {
            Outcome::Playing => Phase::Playing,
            Outcome::Won => Phase::Cleared,
            Outcome::Caught if self.lives > 0 => Phase::Caught,
            Outcome::Caught => Phase::Over,
        }
    }

    /// What the last accepted move or tick, or [`Run::proceed`], caused, in order.
    pub fn run_events(&self) -> &[RunEvent] {
        &self.run_events
    }

    /// The statistics so far.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// Everything that has happened so far.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// Plays, records and scores one event. A refusal changes nothing.
    pub fn apply(&mut self, event: Event) -> Result<Report, Refusal> {
        let (prey_has_moved, mut run_events) = (self.state.steps() > 0, Vec::new());
        let report = match self.replay.is_classic() {
            true => self.state.apply_without_waves(event)?,
            false => self.state.apply(event, &mut |run_event| run_events.push(run_event))?,
        };
        self.replay.record(event);
        if event == Event::Tick {
            self.summary.time += self.tick();
            self.summary.ticks += 1;
            self.ticks += 1;
        }
        self.run_events.clear();
        run_events.into_iter().for_each(|run_event| self.emit(run_event));
        match report.outcome {
            Outcome::Playing if event == Event::Tick => {
                self.spawner.note_tick(&self.state, &report);
                self.announce_wave(self.spawner.is_due(self.stage, prey_has_moved));
                self.open_exit_if_earned();
            }
            Outcome::Won if self.lives < Self::LIVES && !self.replay.is_classic() => {
                self.lives += 1;
                self.emit(RunEvent::LifeRegained);
            }
            Outcome::Caught => self.lives -= 1,
            Outcome::Playing | Outcome::Won => {}
        }
        Ok(report)
    }

    /// Goes on to the next arena after [`Phase::Cleared`], or to a fresh start in this one after
    /// [`Phase::Caught`]. In any other phase nothing changes.
    pub fn proceed(&mut self) {
        if !matches!(self.phase(), Phase::Cleared | Phase::Caught) {
            return;
        }
        self.run_events.clear();
        if self.phase() == Phase::Cleared {
            self.round += 1;
            self.to_destroy = self.quota();
            self.emit(RunEvent::NewArena);
        }
        let level = match self.stored_attempt(self.replay.attempts().len()) {
            Some(attempt) => attempt.level.clone(),
            None => arena(self.seed(), self.round),
        };
        self.state = ArenaState::new(&level.setup, self.state.multiplier());
        (self.spawner, self.ticks) = (Spawner::default(), 0);
        self.replay.begin_attempt(level);
        self.announce_first_wave();
    }

    fn stored_attempt(&self, attempt: usize) -> Option<&Attempt> {
        self.stored.as_ref()?.attempts().get(attempt)
    }

    /// The first wave of an attempt is due at once.
    fn announce_first_wave(&mut self) {
        let is_due = true;
        self.announce_wave(is_due);
    }

    /// Announces the stored run's wave for this tick, if it has one. In a live run, announces a new
    /// wave if one `is_due`.
    fn announce_wave(&mut self, is_due: bool) {
        let stage = self.stage.next_at(self.summary.ticks);
        let wave = if self.stored.is_some() {
            let waves = self
                .stored_attempt(self.replay.attempts().len() - 1)
                .map_or(&[][..], Attempt::waves);
            waves
                .binary_search_by_key(&self.ticks, |it| it.announced_at)
                .ok()
                .map(|at| waves[at].clone())
        } else {
            let random =
                Random::new(self.seed(), FIRST_WAVE_STREAM + u64::from(self.summary.waves));
            let new_spawns = is_due.then(|| self.spawner.next_wave(&self.state, stage, random));
            new_spawns.map(|spawns| Wave { announced_at: self.ticks, tick: stage.tick(), spawns })
        };
        if let Some(wave) = wave {
            self.stage = stage;
            self.state.announce(&wave.spawns);
            self.replay.record_wave(wave);
            self.emit(RunEvent::WaveAnnounced);
        }
    }

    /// The exit opens where the prey started, as soon as the prey is somewhere else.
    fn open_exit_if_earned(&mut self) {
        let at = self.level().setup.prey();
        if self.to_destroy == 0 && !self.game().has_exit() && self.game().board().prey() != at {
            self.state.open_exit(at);
            self.emit(RunEvent::ExitOpened { at });
        }
    }

    /// Adds `run_event` to the score, the statistics and the list for the screen.
    fn emit(&mut self, run_event: RunEvent) {
        if let RunEvent::Destroyed(kill) = run_event {
            self.score = self.score.saturating_add(kill.points);
            self.to_destroy = self.to_destroy.saturating_sub(1);
        }
        self.summary.note(run_event);
        self.run_events.push(run_event);
    }
}
