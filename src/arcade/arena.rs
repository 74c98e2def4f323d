//! Putting an arena together.

use super::layout::Layout;
use super::stage::Stage;
use super::symmetry::Symmetry;
use super::trails;
use crate::level::{Label, Level};
use crate::random::Random;
use crate::rules::{Cell, Event, Game, Grid, Kind, Outcome, Pos, Setup, Tile};

/// The least reach from the prey to a predator at the start.
const HEAD_START: u32 = 15;
/// The least reach between two predators at the start.
const PREDATOR_SPACING: u32 = 4;
/// The plain floor on every side of a pit, so that it narrows no lane.
const PIT_CLEARANCE: i32 = 2;
const MOST_TRIES: usize = 12;

/// The arena for one round of the run that `seed` fixes. Rounds count from 1 and have no end.
pub fn arena(seed: u64, round: u32) -> Level {
    let earlier = round.saturating_sub(1) as usize;
    let (stage, layout) = (Stage::after(earlier), Layout::after(earlier, seed));
    let random = &mut Random::new(seed, round.into());

    let mut grid = layout.build(random);
    let corner = trails::corners(&grid).next().expect("the first floor tile is a corner");
    let start = random.pick(&layout.symmetry.images(&grid, corner));
    trails::lay(&mut grid, layout.symmetry, stage.berries, random);
    if stage.has_pits {
        dig_pits(&mut grid, layout.symmetry, random);
    }

    let mut level = Level::new(populate(&Setup::new(grid, start), stage.predators, random));
    level.name = Label::new(layout.name);
    level.tip = Label::new(stage.tip);
    level.tick = stage.tick();
    level
}

/// Digs one pit and its twins, if there is room.
fn dig_pits(grid: &mut Grid, symmetry: Symmetry, random: &mut Random) {
    let has_room = |&site: &Pos| {
        let apart = |twin: &Pos| *twin == site || twin.reach(site) > 2 * PIT_CLEARANCE as u32;
        let span = || -PIT_CLEARANCE..=PIT_CLEARANCE;
        let mut around = span().flat_map(|y| span().map(move |x| site + Pos::new(x, y)));
        symmetry.images(grid, site).iter().all(apart)
            && around.all(|pos| grid.get(pos) == Tile::Floor)
    };
    let sites: Vec<Pos> = grid.places().filter(has_room).collect();
    if !sites.is_empty() {
        symmetry.draw(grid, random.pick(&sites), Tile::Pit);
    }
}

/// `empty` with a predator of each of `kinds`, placed if possible so that waiting earns nothing.
fn populate(empty: &Setup, kinds: &[Kind], random: &mut Random) -> Setup {
    let is_far = |site: &Pos| site.reach(empty.prey()) >= HEAD_START;
    let sites: Vec<Pos> = empty.grid().find(Tile::Floor).filter(is_far).collect();
    let mut propose = || {
        let (mut setup, mut free) = (empty.clone(), sites.clone());
        for &kind in kinds {
            let Some(&at) = free.get(random.below(free.len())) else { break };
            setup.put(at, Cell::Predator(kind));
            free.retain(|site| site.reach(at) >= PREDATOR_SPACING);
        }
        setup
    };
    (1..MOST_TRIES).map(|_| propose()).find(punishes_waiting).unwrap_or_else(propose)
}

/// Whether a prey that stays at the start is caught before any predator is lost.
fn punishes_waiting(setup: &Setup) -> bool {
    let mut game = Game::new(setup);
    while let Ok(tick) = game.apply(Event::Tick) {
        if !tick.predators_moved() || tick.losses().next().is_some() {
            break;
        }
    }
    game.outcome() == Outcome::Caught
}
