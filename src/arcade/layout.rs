//! Floor plans: where the walls go.
//!
//! Every plan but the first breaks up its border. That spoils plain laps, and makes corners that
//! line a runner up with lanes through the middle.

use super::symmetry::Symmetry::{self, HalfTurn, Mirror};
use crate::random::Random;
use crate::rules::{Grid, Pos, Tile};
use std::ops::RangeInclusive;

/// The layouts with no walls, which open every run in this order.
const OPEN: [Layout; 3] = [
    Layout { name: "The Meadow", symmetry: Mirror, blocks: |_, _| Vec::new() },
    Layout { name: "The Marsh", symmetry: Mirror, blocks: marsh },
    Layout { name: "The Moor", symmetry: HalfTurn, blocks: moor },
];

const WALLED: [Layout; 9] = [
    Layout { name: "The Colonnade", symmetry: Mirror, blocks: colonnade },
    Layout { name: "The Keep", symmetry: Mirror, blocks: keep },
    Layout { name: "The Crossroads", symmetry: Mirror, blocks: crossroads },
    Layout { name: "Four Rooms", symmetry: Mirror, blocks: four_rooms },
    Layout { name: "The Cloister", symmetry: Mirror, blocks: cloister },
    Layout { name: "The Avenues", symmetry: Mirror, blocks: avenues },
    Layout { name: "Twin Halls", symmetry: Mirror, blocks: twin_halls },
    Layout { name: "The Pinwheel", symmetry: HalfTurn, blocks: pinwheel },
    Layout { name: "The Terraces", symmetry: HalfTurn, blocks: terraces },
];

/// A family of floor plans, whose proportions are left to chance.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) name: &'static str,
    pub(super) symmetry: Symmetry,
    /// What the symmetry repeats, given the centre tile.
    blocks: fn(Pos, &mut Random) -> Vec<Block>,
}

impl Layout {
    /// The layout of the round that has `earlier` rounds before it. The walled ones are shuffled
    /// once for the whole run, so that none comes back before all have been played.
    pub(super) fn after(earlier: usize, seed: u64) -> Self {
        let Some(walled) = earlier.checked_sub(OPEN.len()) else { return OPEN[earlier] };
        let (mut deck, mut random) = (WALLED, Random::new(seed, 0));
        for last in 1..deck.len() {
            deck.swap(last, random.below(last + 1));
        }
        deck[walled % deck.len()]
    }

    /// One plan of the family. Its sides are odd, so that it has a centre tile.
    pub(super) fn build(self, random: &mut Random) -> Grid {
        let centre = Pos::new(random.within(15..=18), random.within(10..=12));
        let mut grid = Grid::new(2 * centre.x + 1, 2 * centre.y + 1);
        for Block { tile, columns, rows } in (self.blocks)(centre, random) {
            for pos in rows.flat_map(|y| columns.clone().map(move |x| Pos::new(x, y))) {
                self.symmetry.draw(&mut grid, pos, tile);
            }
        }
        grid
    }
}

/// A rectangle of one tile.
struct Block {
    tile: Tile,
    columns: RangeInclusive<i32>,
    rows: RangeInclusive<i32>,
}

fn wall(columns: RangeInclusive<i32>, rows: RangeInclusive<i32>) -> Block {
    Block { tile: Tile::Wall, columns, rows }
}

fn pits(columns: RangeInclusive<i32>, rows: RangeInclusive<i32>) -> Block {
    Block { tile: Tile::Pit, columns, rows }
}

/// A ditch in the middle of the top edge, and of the bottom one.
fn marsh(centre: Pos, random: &mut Random) -> Vec<Block> {
    vec![pits(centre.x - random.within(2..=4)..=centre.x, 0..=0)]
}

/// Pools in two opposite corners.
fn moor(_: Pos, random: &mut Random) -> Vec<Block> {
    vec![pits(0..=random.within(3..=6), 0..=random.within(2..=3))]
}

/// Two rows of pillars, in a hall with notched corners.
fn colonnade(centre: Pos, random: &mut Random) -> Vec<Block> {
    let (aisle, spacing) = (random.within(3..=4), random.within(3..=4));
    let pillar = |x| wall(x - 1..=x, aisle + 1..=aisle + 2);
    vec![
        wall(0..=2, 0..=aisle - 1),
        pillar(centre.x - spacing + 1),
        pillar(centre.x - 3 * spacing + 2),
    ]
}

/// A solid middle, with a buttress facing it on each side.
fn keep(centre: Pos, random: &mut Random) -> Vec<Block> {
    let (x, y) = (centre.x - random.within(3..=5), centre.y - random.within(2..=3));
    vec![
        wall(x..=centre.x, y..=centre.y),
        wall(x..=centre.x, 0..=random.within(0..=1)),
        wall(0..=random.within(0..=2), y..=centre.y),
    ]
}

/// Two broad roads that cross at a monument.
fn crossroads(centre: Pos, random: &mut Random) -> Vec<Block> {
    let radius = random.within(1..=2);
    vec![
        wall(0..=random.within(4..=7), 0..=random.within(2..=4)),
        wall(centre.x - radius..=centre.x, centre.y - radius..=centre.y),
    ]
}

/// A cross of walls, with a wide door in each arm.
fn four_rooms(centre: Pos, random: &mut Random) -> Vec<Block> {
    let (x, y) = (random.within(2..=4), random.within(1..=2));
    vec![
        wall(0..=x, centre.y..=centre.y),
        wall(centre.x - random.within(3..=5)..=centre.x, centre.y..=centre.y),
        wall(centre.x..=centre.x, 0..=y),
        wall(centre.x..=centre.x, centre.y - 2..=centre.y),
    ]
}

/// A court with a gate in each side, and a walk around it.
fn cloister(centre: Pos, random: &mut Random) -> Vec<Block> {
    let (x, y) = (random.within(7..=8), centre.y - 6);
    vec![
        wall(x..=centre.x - random.within(4..=5), y..=y),
        wall(x..=x, y..=centre.y - 4),
        wall(0..=2, 0..=(y - 4).max(1)),
    ]
}

/// Long hedges, with a way across the middle.
fn avenues(centre: Pos, random: &mut Random) -> Vec<Block> {
    let y = centre.y - random.within(4..=5);
    vec![
        wall(random.within(6..=7)..=centre.x - random.within(3..=4), y..=y),
        wall(0..=1, y + 2..=centre.y),
    ]
}

/// Two halls joined at a waist, with a pillar in each.
fn twin_halls(centre: Pos, random: &mut Random) -> Vec<Block> {
    let x = centre.x / 2 - 1;
    vec![
        wall(centre.x - random.within(1..=2)..=centre.x, 0..=random.within(3..=5)),
        wall(x - 1..=x + 1, centre.y - random.within(1..=3)..=centre.y),
    ]
}

/// A vane from each side, round a hub.
fn pinwheel(centre: Pos, random: &mut Random) -> Vec<Block> {
    let (x, y) = (centre.x - random.within(4..=6), centre.y + random.within(2..=4));
    vec![
        wall(x..=x, 0..=random.within(4..=6)),
        wall(0..=random.within(5..=8), y..=y),
        wall(centre.x - 1..=centre.x + 1, centre.y - 1..=centre.y),
    ]
}

/// Two opposite corners that rise in steps, and a pair of screens between them.
fn terraces(centre: Pos, random: &mut Random) -> Vec<Block> {
    let (tread, rise) = (random.within(4..=5), random.within(3..=4));
    let x = centre.x + random.within(4..=6);
    vec![
        wall(0..=tread - 1, 0..=2 * rise - 1),
        wall(0..=2 * tread - 1, 0..=rise - 1),
        wall(x..=x + 1, rise + 1..=centre.y - 1),
    ]
}
