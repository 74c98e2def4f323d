//! An arena in play: all that the screen shows of it, and nothing that is still secret.

use super::Feat;
use super::purse::Purse;
use crate::rules::{
    Event, Game, Happening, Influx, Outcome, Plan, Pos, Refusal, Report, Setup, Spawn, Tile,
};

/// More than the plans of any arena hold.
const MOST_DOTS: usize = 20_000;

/// A berry that a lost predator dropped. It is no tile of the game's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Windfall {
    /// Where it lies.
    pub at: Pos,
    /// The ticks until it fades.
    pub beats_left: u32,
}

impl Windfall {
    /// The beats that a new one has.
    pub const LIFE: u32 = 14;
}

/// The wave that has been announced and has not come out yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Incoming<'a> {
    /// The ticks to go, counting the one on which it takes its first step.
    pub beats_left: u32,
    /// The id that the first of `spawns` will have. The others follow on.
    pub first_id: usize,
    /// Who waits in which burrow.
    pub spawns: &'a [Spawn],
    /// The filled pits that open again as it comes, unless someone stands there.
    pub pits: &'a [Pos],
}

impl Incoming<'_> {
    /// The beats that a wave has left when it is announced.
    pub const WARNING: u32 = 4;
}

/// The game of one attempt, with the arcade's additions to it.
#[derive(Clone, Debug)]
pub struct Field {
    game: Game,
    influx: Option<Influx>,
    next_id: usize,
    berries: Vec<Windfall>,
    purse: Purse,
    /// The prey's steps since the last tick.
    steps: u32,
}

impl Field {
    /// The most steps that the prey can take between two ticks.
    pub const PACE: u32 = 3;

    pub(super) fn new(setup: &Setup, multiplier: u32) -> Self {
        Self {
            game: Game::new(setup),
            influx: None,
            next_id: setup.spawns().len(),
            berries: Vec::new(),
            purse: Purse::new(multiplier),
            steps: 0,
        }
    }

    /// The board, and how the attempt stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The wave that is about to come out.
    pub fn incoming(&self) -> Option<Incoming<'_>> {
        let Influx { ticks, first_id, spawns, pits } = self.influx.as_ref()?;
        Some(Incoming { beats_left: *ticks, first_id: *first_id, spawns, pits })
    }

    /// The dots of every predator, and then of those that are [incoming](Self::incoming). Unlike
    /// the game's own, they allow for that wave and for the pits that open with it.
    pub fn plans(&self) -> Vec<Plan> {
        self.game.plans_with(self.influx.as_ref(), MOST_DOTS)
    }

    /// The dropped berries, oldest first. Several can lie on one tile.
    pub fn berries(&self) -> &[Windfall] {
        &self.berries
    }

    /// What all points are multiplied by.
    pub fn multiplier(&self) -> u32 {
        self.purse.multiplier
    }

    /// How many predators have been lost since the prey stopped.
    pub fn chain(&self) -> u32 {
        self.purse.chain
    }

    /// The steps that the prey has taken since the last tick.
    pub(super) fn steps(&self) -> u32 {
        self.steps
    }

    /// Marks `pack` in its burrows, and the filled pits that hold no berry.
    pub(super) fn announce(&mut self, pack: &[Spawn]) {
        let terrain = self.game.board().terrain();
        let is_bare_pit = |&at: &Pos| {
            terrain.grid().get(at) == Tile::Pit && self.berries.iter().all(|it| it.at != at)
        };
        let pits = terrain.cleared().filter(is_bare_pit).collect();
        let (ticks, first_id) = (Incoming::WARNING, self.next_id);
        self.influx = Some(Influx { ticks, first_id, spawns: pack.into(), pits });
        self.next_id += pack.len();
    }

    pub(super) fn open_exit(&mut self, at: Pos) {
        self.game.open_exit(at);
    }

    /// Plays `event` by the rules alone, as version 1.0 did.
    pub(super) fn apply_plain(&mut self, event: Event) -> Result<Report, Refusal> {
        self.game.apply(event)
    }

    /// Plays `event`, and hands each feat to `note`. A refusal changes nothing.
    pub(super) fn apply(
        &mut self,
        event: Event,
        note: &mut impl FnMut(Feat),
    ) -> Result<Report, Refusal> {
        let report = match event {
            _ if self.game.outcome() != Outcome::Playing => return Err(Refusal::Over),
            Event::Move(_) if self.steps == Self::PACE => return Err(Refusal::Winded),
            Event::Move(_) => self.game.apply(event).inspect(|_| self.take_step(note))?,
            Event::Tick => self.tick(note)?,
        };
        if report.outcome == Outcome::Caught {
            self.purse = self.purse.after_capture();
        }
        Ok(report)
    }

    fn take_step(&mut self, note: &mut impl FnMut(Feat)) {
        (self.steps, self.purse.chain) = (self.steps + 1, 0);
        let board = self.game.board();
        let is_eaten = |it: &mut Windfall| it.at == board.prey() && !board.is_caught();
        self.berries.extract_if(.., is_eaten).for_each(|it| note(self.purse.eat(it.at)));
    }

    fn tick(&mut self, note: &mut impl FnMut(Feat)) -> Result<Report, Refusal> {
        self.let_wave_in(note);
        let terrain = self.game.board().terrain();
        let fades = |it: &mut Windfall| {
            it.beats_left -= 1;
            it.beats_left == 0 || terrain.get(it.at) == Tile::Pit
        };
        self.berries.extract_if(.., fades).for_each(|it| note(Feat::BerryFaded { at: it.at }));
        let report = self.game.apply(Event::Tick)?;
        if report.outcome == Outcome::Playing {
            self.reward(&report, note);
        }
        self.steps = 0;
        Ok(report)
    }

    fn let_wave_in(&mut self, note: &mut impl FnMut(Feat)) {
        let is_due = |it: &mut Influx| {
            it.ticks -= 1;
            it.ticks == 0
        };
        let Some(influx) = self.influx.take_if(is_due) else { return };
        self.game.admit(&influx);
        let terrain = self.game.board().terrain();
        let reopened = influx.pits.iter().filter(|&&at| terrain.get(at) == Tile::Pit);
        reopened.for_each(|&at| note(Feat::PitReopened { at }));
        for (id, &Spawn { kind, at }) in (influx.first_id..).zip(&influx.spawns) {
            note(Feat::Arrived { id, kind, at });
        }
    }

    fn reward(&mut self, report: &Report, note: &mut impl FnMut(Feat)) {
        let (prey, stood) = (self.game.board().prey(), self.steps == 0);
        // A predator is a near miss once in a tick, however many tiles it passes by.
        let mut near = Vec::new();
        for &happening in &report.happenings {
            let (id, at) = match happening {
                Happening::Dashed { id, to, .. } => {
                    (id, happening.tiles_entered().find(|it| it.reach(prey) == 1).unwrap_or(to))
                }
                Happening::Lost { id, at, fate, .. } => {
                    note(Feat::Destroyed(self.purse.pay(id, at, fate, stood)));
                    if !stood {
                        continue;
                    }
                    self.berries.push(Windfall { at, beats_left: Windfall::LIFE });
                    note(Feat::BerryDropped { at });
                    (id, at)
                }
                _ => continue,
            };
            if at.reach(prey) == 1 && !near.contains(&id) {
                near.push(id);
                note(self.purse.near_miss(at));
            }
        }
    }
}
