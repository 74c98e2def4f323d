//! The record of a run, as it is stored in saved records and sent in links.

use super::wave::Wave;
use crate::controls::Speed;
use crate::level::{Level, Moves, TickInterval};
use crate::rules::{Event, GateSymbol, Tile};
use serde::{Deserialize, Deserializer, Serialize, de};

/// Limits on what a replay may hold. It can come from a stranger's link, and the screen plays the
/// game ahead after each of its events, so a huge board or wave would freeze the window.
const MAX_SIDE: i32 = 40;
const MAX_SPAWNS_PER_WAVE: usize = 40;

/// One try at an arena, from its start to a capture, the exit or the end of the record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    /// The arena at the start of the attempt.
    pub level: Level,
    /// `None` in a replay of release 1.0, whose arcade had no waves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) waves: Option<Vec<Wave>>,
    /// The moves and ticks that were accepted, in real time.
    pub moves: Moves,
}

impl Attempt {
    /// The time between ticks once `ticks` of them have passed. Each wave sets it anew.
    pub fn tick_after(&self, ticks: u32) -> TickInterval {
        let waves = self.waves();
        let begun = &waves[..waves.partition_point(|wave| wave.announced_at <= ticks)];
        begun.last().map_or(self.level.tick, |wave| wave.tick)
    }

    pub(super) fn waves(&self) -> &[Wave] {
        self.waves.as_deref().unwrap_or_default()
    }

    /// Gates are refused because, as predators open and shut them, a tracker can circle for ever.
    /// The forecast of standing still would then never end.
    fn is_within_limits(&self) -> bool {
        let grid = self.level.setup.grid();
        grid.width().max(grid.height()) <= MAX_SIDE
            && GateSymbol::ALL.iter().all(|symbol| grid.count(symbol.gate()) == 0)
            && self.waves().iter().all(|wave| wave.spawns.len() <= MAX_SPAWNS_PER_WAVE)
    }

    /// Whether the waves are in order of time, and all start on floor.
    fn has_valid_waves(&self) -> bool {
        let grid = self.level.setup.grid();
        let mut spawns = self.waves().iter().flat_map(|wave| &wave.spawns);
        spawns.all(|spawn| grid.get(spawn.at) == Tile::Floor)
            && self.waves().is_sorted_by(|earlier, later| earlier.announced_at < later.announced_at)
    }
}

/// A run so far. It holds its arenas and waves, so it stays valid if the way that they are
/// generated changes.
///
/// It holds no score or round that could disagree with its moves:
/// [`Run::replaying`](super::Run::replaying) works them out again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replay {
    seed: u64,
    #[serde(deserialize_with = "validated_attempts")]
    attempts: Vec<Attempt>,
    /// It is not in the JSON: saved records and links each keep the speed in their own way.
    #[serde(skip)]
    speed: Option<Speed>,
}

impl Replay {
    pub(super) fn new(seed: u64, first: Level, is_classic: bool) -> Self {
        let waves = (!is_classic).then(Vec::new);
        Self {
            seed,
            attempts: vec![Attempt { level: first, waves, moves: Moves::default() }],
            speed: None,
        }
    }

    /// The seed of the run.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The game speed at which the run was played, if that is known. It changes no move or score.
    pub fn speed(&self) -> Option<Speed> {
        self.speed
    }

    /// The same run, labelled with the game speed at which it was played.
    pub fn played_at(self, speed: Speed) -> Self {
        Self { speed: Some(speed), ..self }
    }

    /// Every attempt, in order. There is at least one.
    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    /// Whether it comes from release 1.0, whose arcade had no waves. Such a run can be watched, but
    /// scores nothing.
    pub fn is_classic(&self) -> bool {
        self.attempts[0].waves.is_none()
    }

    pub(super) fn last_attempt(&self) -> &Attempt {
        &self.attempts[self.attempts.len() - 1]
    }

    pub(super) fn begin_attempt(&mut self, level: Level) {
        let waves = (!self.is_classic()).then(Vec::new);
        self.attempts.push(Attempt { level, waves, moves: Moves::default() });
    }

    pub(super) fn record(&mut self, event: Event) {
        self.last_attempt_mut().moves.0.push(event);
    }

    pub(super) fn record_wave(&mut self, wave: Wave) {
        self.last_attempt_mut().waves.get_or_insert_default().push(wave);
    }

    fn last_attempt_mut(&mut self) -> &mut Attempt {
        self.attempts.last_mut().expect("a replay has an attempt")
    }
}

fn validated_attempts<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<Attempt>, D::Error> {
    let attempts: Vec<Attempt> = Vec::deserialize(source)?;
    let Some(first) = attempts.first() else {
        return Err(de::Error::invalid_length(0, &"at least one attempt"));
    };
    if attempts.iter().any(|it| it.waves.is_some() != first.waves.is_some()) {
        return Err(de::Error::custom("only some attempts have waves"));
    }
    if !attempts.iter().all(Attempt::has_valid_waves) {
        return Err(de::Error::custom("a wave is out of order, or not on the floor"));
    }
    if !attempts.iter().all(Attempt::is_within_limits) {
        return Err(de::Error::custom("no arena has such a board or such a wave"));
    }
    Ok(attempts)
}
