//! An arena in play: a game of the ordinary rules, with waves, dropped berries and scoring added.
//!
//! It holds only what the screen shows. Waves that have not been announced are not in it, so a copy
//! can be played ahead to give the player hints.

use super::RunEvent;
use super::combo::Combo;
use crate::rules::{
    Event, Game, Happening, Outcome, PendingWave, Plan, Pos, Refusal, Report, Setup, Spawn, Tile,
};

/// A limit on the tiles in all the predators' plans together. No real arena comes near it.
const MAX_PLANNED_TILES: usize = 20_000;

/// A berry that a destroyed predator dropped. Unlike a level's berries, it is not a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DroppedBerry {
    /// The tile that it lies on.
    pub at: Pos,
    /// The ticks until it fades.
    pub ticks_left: u32,
}

impl DroppedBerry {
    /// How many ticks a new berry lasts.
    pub const LIFETIME_TICKS: u32 = 14;
}

/// A wave that has been announced, and still waits in its burrows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IncomingWave<'a> {
    /// The ticks to go, counting the one on which it takes its first step.
    pub ticks_left: u32,
    /// The id that the first of `spawns` will have. The others get the next ids, in order.
    pub first_id: usize,
    /// Each predator's kind and burrow.
    pub spawns: &'a [Spawn],
    /// The filled pits that open again when the wave comes out, unless someone stands there.
    pub pits: &'a [Pos],
}

impl IncomingWave<'_> {
    /// How many ticks a wave waits after it is announced.
    pub const WARNING_TICKS: u32 = 4;
}

/// The state of one attempt at an arena.
#[derive(Clone, Debug)]
pub struct ArenaState {
    game: Game,
    pending_wave: Option<PendingWave>,
    next_id: usize,
    berries: Vec<DroppedBerry>,
    combo: Combo,
    /// How many steps the prey has taken since the last tick.
    steps: u32,
}

impl ArenaState {
    /// The most steps that the prey can take between two ticks.
    pub const MAX_STEPS_PER_TICK: u32 = 3;

    pub(super) fn new(setup: &Setup, multiplier: u32) -> Self {
        Self {
            game: Game::new(setup),
            pending_wave: None,
            next_id: setup.spawns().len(),
            berries: Vec::new(),
            combo: Combo::new(multiplier),
            steps: 0,
        }
    }

    /// The board, and whether the attempt is won or lost.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The wave that is about to come out.
    pub fn incoming(&self) -> Option<IncomingWave<'_>> {
        let PendingWave { ticks, first_id, spawns, pits } = self.pending_wave.as_ref()?;
        Some(IncomingWave { ticks_left: *ticks, first_id: *first_id, spawns, pits })
    }

    /// The plan of every predator on the board, and then of each one that is
    /// [incoming](Self::incoming). Unlike [`Game::plans`], these allow for that wave and for the
    /// pits that open with it.
    pub fn plans(&self) -> Vec<Plan> {
        self.game.plans_with(self.pending_wave.as_ref(), MAX_PLANNED_TILES)
    }

    /// The dropped berries, oldest first. Several can lie on one tile.
    pub fn berries(&self) -> &[DroppedBerry] {
        &self.berries
    }

    /// What all points are multiplied by.
    pub fn multiplier(&self) -> u32 {
        self.combo.multiplier
    }

    /// The length of the chain: how many predators have been destroyed since the prey stopped.
    pub fn chain(&self) -> u32 {
        self.combo.chain
    }

    /// The steps that the prey has taken since the last tick.
    pub(super) fn steps(&self) -> u32 {
        self.steps
    }

    /// Shows a wave of `spawns` in its burrows. Filled pits that hold no berry will open with it.
    pub(super) fn announce(&mut self, spawns: &[Spawn]) {
        let terrain = self.game.board().terrain();
        let is_bare_pit = |&at: &Pos| {
            terrain.grid().get(at) == Tile::Pit && self.berries.iter().all(|it| it.at != at)
        };
        let pits = terrain.cleared().filter(is_bare_pit).collect();
        let (ticks, first_id) = (IncomingWave::WARNING_TICKS, self.next_id);
        self.pending_wave = Some(PendingWave { ticks, first_id, spawns: spawns.into(), pits });
        self.next_id += spawns.len();
    }

    pub(super) fn open_exit(&mut self, at: Pos) {
        self.game.open_exit(at);
    }

    /// Plays `event` by the ordinary rules alone, with no waves or points, as release 1.0 did.
    pub(super) fn apply_without_waves(&mut self, event: Event) -> Result<Report, Refusal> {
        self.game.apply(event)
    }

    /// Plays `event`, and passes all that it causes to `emit`. A refused event changes nothing.
    pub(super) fn apply(
        &mut self,
        event: Event,
        emit: &mut impl FnMut(RunEvent),
    ) -> Result<Report, Refusal> {
        let report = match event {
            _ if self.game.outcome() != Outcome::Playing => return Err(Refusal::Over),
            Event::Move(_) if self.steps == Self::MAX_STEPS_PER_TICK => {
                return Err(Refusal::Winded);
            }
            Event::Move(_) => self.game.apply(event).inspect(|_| self.take_step(emit))?,
            Event::Tick => self.tick(emit)?,
        };
        if report.outcome == Outcome::Caught {
            self.combo = self.combo.after_capture();
        }
        Ok(report)
    }

    /// A step ends the chain, and picks up the berries on the prey's new tile.
    fn take_step(&mut self, emit: &mut impl FnMut(RunEvent)) {
        (self.steps, self.combo.chain) = (self.steps + 1, 0);
        let board = self.game.board();
        let is_eaten = |it: &mut DroppedBerry| it.at == board.prey() && !board.is_caught();
        self.berries.extract_if(.., is_eaten).for_each(|it| emit(self.combo.eat_berry(it.at)));
    }

    fn tick(&mut self, emit: &mut impl FnMut(RunEvent)) -> Result<Report, Refusal> {
        self.count_down_wave(emit);
        let terrain = self.game.board().terrain();
        let fades = |it: &mut DroppedBerry| {
            it.ticks_left -= 1;
            it.ticks_left == 0 || terrain.get(it.at) == Tile::Pit
        };
        self.berries.extract_if(.., fades).for_each(|it| emit(RunEvent::BerryFaded { at: it.at }));
        let report = self.game.apply(Event::Tick)?;
        if report.outcome == Outcome::Playing {
            self.score_tick(&report, emit);
        }
        self.steps = 0;
        Ok(report)
    }

    /// Counts down the incoming wave, and puts it on the board when its time has come.
    fn count_down_wave(&mut self, emit: &mut impl FnMut(RunEvent)) {
        let is_due = |it: &mut PendingWave| {
            it.ticks -= 1;
            it.ticks == 0
        };
        let Some(pending_wave) = self.pending_wave.take_if(is_due) else { return };
        self.game.add_wave(&pending_wave);
        let terrain = self.game.board().terrain();
        let reopened = pending_wave.pits.iter().filter(|&&at| terrain.get(at) == Tile::Pit);
        reopened.for_each(|&at| emit(RunEvent::PitReopened { at }));
        for (id, &Spawn { kind, at }) in (pending_wave.first_id..).zip(&pending_wave.spawns) {
            emit(RunEvent::Arrived { id, kind, at });
        }
    }

    /// Pays for the kills and near misses of one tick, and drops the berries.
    fn score_tick(&mut self, report: &Report, emit: &mut impl FnMut(RunEvent)) {
        let (prey, stood_still) = (self.game.board().prey(), self.steps == 0);
        // A predator counts as one near miss in a tick, however many tiles it passes beside the
        // prey.
        let mut near_misses = Vec::new();
        for &happening in &report.happenings {
            let (id, at) = match happening {
                Happening::Dashed { id, to, .. } => (
                    id,
                    happening
                        .tiles_entered()
                        .find(|it| it.chebyshev_distance(prey) == 1)
                        .unwrap_or(to),
                ),
                Happening::Lost { id, at, fate, .. } => {
                    emit(RunEvent::Destroyed(self.combo.score_kill(id, at, fate, stood_still)));
                    if !stood_still {
                        continue;
                    }
                    self.berries
                        .push(DroppedBerry { at, ticks_left: DroppedBerry::LIFETIME_TICKS });
                    emit(RunEvent::BerryDropped { at });
                    (id, at)
                }
                _ => continue,
            };
            if at.chebyshev_distance(prey) == 1 && !near_misses.contains(&id) {
                near_misses.push(id);
                emit(self.combo.near_miss(at));
            }
        }
    }
}
