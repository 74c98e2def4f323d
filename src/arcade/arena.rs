//! Putting an arena together.

use super::layout::Layout;
use super::stage::Stage;
use super::symmetry::Symmetry;
use super::trails;
use crate::level::{Label, Level, Tick};
use crate::random::Random;
use crate::rules::{Cell, Event, Game, Grid, Kind, Outcome, Pos, Setup, Tile};

/// The least reach from the prey to a predator at the start.
const HEAD_START: u32 = 12;
/// The least reach between two predators at the start.
const PREDATOR_SPACING: u32 = 5;
/// The plain floor on every side of a pit, so that it narrows no lane.
const PIT_CLEARANCE: i32 = 2;
const MOST_TRIES: usize = 12;

/// The arena for one round of the run that `seed` fixes. Rounds count from 1 and have no end.
pub fn arena(seed: u64, round: u32) -> Level {
    let stage = Stage::of(round);
    let layout = layout(seed, round);
    let random = &mut Random::new(seed, round.into());

    let mut grid = layout.build(random);
    let corner = grid.find(Tile::Floor).next().expect("every layout has floor");
    let start = random.pick(&layout.symmetry.images(&grid, corner));
    trails::lay(&mut grid, layout.symmetry, start, stage.berries, random);
    dig_pits(&mut grid, layout.symmetry, stage.pits, random);

    let mut level = Level::new(populate(&Setup::new(grid, start), stage.predators, random));
    level.name = Label::new(layout.name);
    level.tip = Label::new(stage.tip);
    level.tick = Tick::nearest(stage.tick_millis);
    level
}

/// The open layouts in order, and then the walled ones, shuffled once for the whole run so that
/// none comes back before all have been played.
fn layout(seed: u64, round: u32) -> Layout {
    let index = round.saturating_sub(1) as usize;
    let Some(walled) = index.checked_sub(Layout::OPEN.len()) else { return Layout::OPEN[index] };
    let (mut deck, mut random) = (Layout::WALLED, Random::new(seed, 0));
    for last in 1..deck.len() {
        deck.swap(last, random.below(last + 1));
    }
    deck[walled % deck.len()]
}

/// Digs symmetric sets of pits until there are at least `pits`, or no room is left.
fn dig_pits(grid: &mut Grid, symmetry: Symmetry, pits: usize, random: &mut Random) {
    while grid.count(Tile::Pit) < pits {
        let has_room = |&site: &Pos| {
            let apart = |twin: &Pos| *twin == site || twin.reach(site) > 2 * PIT_CLEARANCE as u32;
            let span = || -PIT_CLEARANCE..=PIT_CLEARANCE;
            let mut around = span().flat_map(|y| span().map(move |x| site + Pos::new(x, y)));
            symmetry.images(grid, site).iter().all(apart)
                && around.all(|pos| grid.get(pos) == Tile::Floor)
        };
        let sites: Vec<Pos> = grid.places().filter(has_room).collect();
        if sites.is_empty() {
            return;
        }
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
            let at = random.pick(&free);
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
    while game.apply(Event::Tick).is_ok_and(|tick| tick.predators_moved && tick.losses.is_empty()) {
    }
    game.outcome() == Outcome::Caught
}
