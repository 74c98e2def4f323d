//! A run: arenas, waves, lives and the score.

use super::arena::{arena, burrows};
use super::director::Director;
use super::stage::Stage;
use super::wave::Wave;
use super::{Attempt, Feat, Field, Replay, Summary};
use crate::level::Level;
use crate::random::Random;
use crate::rules::{Event, Game, Outcome, Pos, Refusal, Report};
use std::sync::Arc;
use std::time::Duration;

/// The predators to destroy in the first arena, and how many more in each one after it.
const FIRST_QUOTA: u32 = 15;
const QUOTA_STEP: u32 = 10;
/// The streams of chance below this one are the arenas'.
const WAVE_STREAMS: u64 = 1 << 32;
const EXIT_TIP: &str = "The exit is open. It leads to a new arena, and gives a lost life back.";

/// How a run stands.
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

/// Wave after wave, in one arena after another, until the lives are spent.
#[derive(Clone, Debug)]
pub struct Run {
    field: Field,
    director: Director,
    /// That of the latest wave.
    stage: &'static Stage,
    round: u32,
    lives: u32,
    score: u32,
    to_destroy: u32,
    /// The ticks of this attempt.
    beats: u32,
    feats: Vec<Feat>,
    summary: Summary,
    replay: Replay,
    /// The replay that its arenas and waves come from, in place of the seed.
    script: Option<Arc<Replay>>,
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
        let script = Some(Arc::new(replay.clone()));
        Self::starting(Replay::new(replay.seed(), first, replay.is_classic()), script)
    }

    fn starting(replay: Replay, script: Option<Arc<Replay>>) -> Self {
        let mut run = Self {
            field: Field::new(&replay.latest().level.setup, 1),
            director: Director::default(),
            stage: Stage::first(),
            round: 1,
            lives: Self::LIVES,
            score: 0,
            to_destroy: FIRST_QUOTA,
            beats: 0,
            feats: Vec::new(),
            summary: Summary::default(),
            replay,
            script,
        };
        run.call_wave(true);
        run
    }

    /// The seed that fixes its arenas and waves.
    pub fn seed(&self) -> u64 {
        self.replay.seed()
    }

    /// The arena, as this attempt found it.
    pub fn level(&self) -> &Level {
        &self.replay.latest().level
    }

    /// Where waves can come out. Version 1.0's arenas have no burrows.
    pub fn burrows(&self) -> Vec<Pos> {
        if self.replay.is_classic() { Vec::new() } else { burrows(self.level().setup.grid()) }
    }

    /// The arena in play.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The game of this attempt.
    pub fn game(&self) -> &Game {
        self.field.game()
    }

    /// The line that teaches what is new just now; empty if nothing is.
    pub fn tip(&self) -> &str {
        match self.round {
            _ if self.replay.is_classic() => self.level().tip.as_str(),
            1 if self.to_destroy == 0 => EXIT_TIP,
            _ => self.stage.tip,
        }
    }

    /// The present time between ticks, at normal speed.
    pub fn tick(&self) -> Duration {
        self.replay.latest().tick_after(self.beats).duration()
    }

    /// Whether the prey stands in a trap that is still closing. Only then can ticks be hurried, so
    /// hurrying never costs a life.
    pub fn can_hurry(&self) -> bool {
        self.field.steps() == 0 && self.field.stand().is_trap()
    }

    /// The round, counted from 1. Each has its own arena.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// How many predators must be lost in this round to open the exit.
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

    /// How it stands.
    pub fn phase(&self) -> Phase {
        match self.game().outcome() {
            Outcome::Playing => Phase::Playing,
            Outcome::Won => Phase::Cleared,
            Outcome::Caught if self.lives > 0 => Phase::Caught,
            Outcome::Caught => Phase::Over,
        }
    }

    /// What the last accepted event, or [`Run::proceed`], did, in order.
    pub fn feats(&self) -> &[Feat] {
        &self.feats
    }

    /// Its figures so far.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// Everything that has happened so far.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// Plays, records and scores one event. A refusal changes nothing.
    pub fn apply(&mut self, event: Event) -> Result<Report, Refusal> {
        let (has_run, mut feats) = (self.field.steps() > 0, Vec::new());
        let report = match self.replay.is_classic() {
            true => self.field.apply_plain(event)?,
            false => self.field.apply(event, &mut |feat| feats.push(feat))?,
        };
        self.replay.record(event);
        if event == Event::Tick {
            self.summary.time += self.tick();
            self.summary.beats += 1;
            self.beats += 1;
        }
        self.feats.clear();
        feats.into_iter().for_each(|feat| self.note(feat));
        match report.outcome {
            Outcome::Playing if event == Event::Tick => {
                self.director.count(&self.field, &report);
                self.call_wave(self.director.is_due(self.stage, has_run));
                self.open_exit_if_earned();
            }
            Outcome::Won if self.lives < Self::LIVES && !self.replay.is_classic() => {
                self.lives += 1;
                self.note(Feat::LifeRegained);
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
        self.feats.clear();
        if self.phase() == Phase::Cleared {
            self.round += 1;
            self.to_destroy = self.quota();
            self.note(Feat::NewArena);
        }
        let level = match self.scripted(self.replay.attempts().len()) {
            Some(attempt) => attempt.level.clone(),
            None => arena(self.seed(), self.round),
        };
        self.field = Field::new(&level.setup, self.field.multiplier());
        (self.director, self.beats) = (Director::default(), 0);
        self.replay.begin(level);
        self.call_wave(true);
    }

    fn scripted(&self, attempt: usize) -> Option<&Attempt> {
        self.script.as_ref()?.attempts().get(attempt)
    }

    /// Announces the script's wave for this beat or, with no script, a new one if it `is_due`.
    fn call_wave(&mut self, is_due: bool) {
        let stage = self.stage.then(self.summary.beats);
        let wave = if self.script.is_some() {
            let waves =
                self.scripted(self.replay.attempts().len() - 1).map_or(&[][..], Attempt::waves);
            waves.binary_search_by_key(&self.beats, |it| it.beat).ok().map(|at| waves[at].clone())
        } else {
            let random = Random::new(self.seed(), WAVE_STREAMS + u64::from(self.summary.waves));
            let pack = is_due.then(|| self.director.muster(&self.field, stage, random));
            pack.map(|spawns| Wave { beat: self.beats, tick: stage.tick(), spawns })
        };
        if let Some(wave) = wave {
            self.stage = stage;
            self.field.announce(&wave.spawns);
            self.replay.record_wave(wave);
            self.note(Feat::WaveAnnounced);
        }
    }

    /// The exit opens where the prey started, as soon as the prey is somewhere else.
    fn open_exit_if_earned(&mut self) {
        let at = self.level().setup.prey();
        if self.to_destroy == 0 && !self.game().has_exit() && self.game().board().prey() != at {
            self.field.open_exit(at);
            self.note(Feat::ExitOpened { at });
        }
    }

    fn note(&mut self, feat: Feat) {
        if let Feat::Destroyed(payoff) = feat {
            self.score = self.score.saturating_add(payoff.points);
            self.to_destroy = self.to_destroy.saturating_sub(1);
        }
        self.summary.note(feat);
        self.feats.push(feat);
    }
}
