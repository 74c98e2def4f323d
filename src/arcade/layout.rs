//! Floor plans: where the walls go.
//!
//! Each plan with walls has some on the border. They stop a runner who is doing laps, in line with
//! a lane that leads inward.

use super::symmetry::Symmetry::{self, HalfTurn, Mirror};
use crate::random::Random;
use crate::rules::{Grid, Pos, Tile};
use std::ops::RangeInclusive;

/// A family of floor plans, whose proportions are left to chance.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) name: &'static str,
    pub(super) symmetry: Symmetry,
    /// The walls that the symmetry repeats, given the centre tile.
    walls: fn(Pos, &mut Random) -> Vec<Block>,
}

impl Layout {
    pub(super) const OPEN: [Self; 3] = [
        Self { name: "The Meadow", symmetry: Mirror, walls: |_, _| Vec::new() },
        Self { name: "The Moor", symmetry: HalfTurn, walls: |_, _| Vec::new() },
        Self { name: "The Marsh", symmetry: Mirror, walls: |_, _| Vec::new() },
    ];

    pub(super) const WALLED: [Self; 9] = [
        Self { name: "The Colonnade", symmetry: Mirror, walls: colonnade },
        Self { name: "The Keep", symmetry: Mirror, walls: keep },
        Self { name: "The Crossroads", symmetry: Mirror, walls: crossroads },
        Self { name: "Four Rooms", symmetry: Mirror, walls: four_rooms },
        Self { name: "The Cloister", symmetry: Mirror, walls: cloister },
        Self { name: "The Avenues", symmetry: Mirror, walls: avenues },
        Self { name: "Twin Halls", symmetry: Mirror, walls: twin_halls },
        Self { name: "The Pinwheel", symmetry: HalfTurn, walls: pinwheel },
        Self { name: "The Terraces", symmetry: HalfTurn, walls: terraces },
    ];

    /// One plan of the family. Its sides are odd, so that it has a centre tile.
    pub(super) fn build(self, random: &mut Random) -> Grid {
        let centre = Pos::new(random.within(15..=18), random.within(10..=12));
        let mut grid = Grid::new(2 * centre.x + 1, 2 * centre.y + 1);
        for Block { columns, rows } in (self.walls)(centre, random) {
            for pos in rows.flat_map(|y| columns.clone().map(move |x| Pos::new(x, y))) {
                self.symmetry.draw(&mut grid, pos, Tile::Wall);
            }
        }
        grid
    }
}

/// A rectangle of wall.
struct Block {
    columns: RangeInclusive<i32>,
    rows: RangeInclusive<i32>,
}

fn block(columns: RangeInclusive<i32>, rows: RangeInclusive<i32>) -> Block {
    Block { columns, rows }
}

/// Two rows of pillars, in a hall with notched corners.
fn colonnade(centre: Pos, random: &mut Random) -> Vec<Block> {
    let (aisle, spacing) = (random.within(3..=4), random.within(3..=4));
    let pillar = |x| block(x - 1..=x, aisle + 1..=aisle + 2);
    vec![
        block(0..=2, 0..=aisle - 1),
        pillar(centre.x - spacing + 1),
        pillar(centre.x - 3 * spacing + 2),
    ]
}

/// A solid middle, with a buttress facing it on each side.
fn keep(centre: Pos, random: &mut Random) -> Vec<Block> {
    let (x, y) = (centre.x - random.within(3..=5), centre.y - random.within(2..=3));
    vec![
        block(x..=centre.x, y..=centre.y),
        block(x..=centre.x, 0..=random.within(0..=1)),
        block(0..=random.within(0..=2), y..=centre.y),
    ]
}

/// Two broad roads that cross at a monument.
fn crossroads(centre: Pos, random: &mut Random) -> Vec<Block> {
    let radius = random.within(1..=2);
    vec![
        block(0..=random.within(4..=7), 0..=random.within(2..=4)),
        block(centre.x - radius..=centre.x, centre.y - radius..=centre.y),
    ]
}

/// A cross of walls, with a wide door in each arm.
fn four_rooms(centre: Pos, random: &mut Random) -> Vec<Block> {
    let (x, y) = (random.within(2..=4), random.within(1..=2));
    vec![
        block(0..=x, centre.y..=centre.y),
        block(x + 8..=centre.x, centre.y..=centre.y),
        block(centre.x..=centre.x, 0..=y),
        block(centre.x..=centre.x, y + 6..=centre.y),
    ]
}

/// A court with a gate in each side, and a walk around it.
fn cloister(centre: Pos, random: &mut Random) -> Vec<Block> {
    let (x, y) = (random.within(6..=8), random.within(4..=5));
    vec![
        block(x..=centre.x - random.within(4..=5), y..=y),
        block(x..=x, y..=centre.y - 3),
        block(0..=1, 0..=y - 2),
    ]
}

/// Long hedges, with a way across the middle.
fn avenues(centre: Pos, random: &mut Random) -> Vec<Block> {
    let y = centre.y - random.within(4..=5);
    vec![
        block(random.within(6..=7)..=centre.x - random.within(3..=4), y..=y),
        block(0..=1, y + 2..=centre.y),
    ]
}

/// Two halls joined at a waist, with a pillar in each.
fn twin_halls(centre: Pos, random: &mut Random) -> Vec<Block> {
    let x = centre.x / 2 - 1;
    vec![
        block(centre.x - random.within(1..=2)..=centre.x, 0..=random.within(3..=5)),
        block(x - 1..=x + 1, centre.y - random.within(1..=3)..=centre.y),
    ]
}

/// A vane from each side, round a hub.
fn pinwheel(centre: Pos, random: &mut Random) -> Vec<Block> {
    let (x, y) = (centre.x - random.within(4..=6), centre.y + random.within(2..=4));
    vec![
        block(x..=x, 0..=random.within(4..=6)),
        block(0..=random.within(5..=8), y..=y),
        block(centre.x - 1..=centre.x + 1, centre.y - 1..=centre.y),
    ]
}

/// Two opposite corners that rise in steps, and a pair of screens between them.
fn terraces(centre: Pos, random: &mut Random) -> Vec<Block> {
    let (tread, rise) = (random.within(4..=5), random.within(3..=4));
    let x = centre.x + random.within(4..=6);
    vec![
        block(0..=tread - 1, 0..=2 * rise - 1),
        block(0..=2 * tread - 1, 0..=rise - 1),
        block(x..=x + 1, rise + 1..=centre.y - 1),
    ]
}
