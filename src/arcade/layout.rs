//! The boards of the arcade: five fixed layouts, to each of which the seed adds a few pits.

use crate::level::{Label, Level};
use crate::random::Random;
use crate::rules::{Grid, Pos, Setup, Tile};

const WIDTH: i32 = 21;
const HEIGHT: i32 = 13;
/// How many tiles every arena has.
pub(super) const AREA: usize = (WIDTH * HEIGHT) as usize;
const CENTRE: Pos = Pos::new(WIDTH / 2, HEIGHT / 2);
/// How many pairs of pits the seed adds, so that no arena can be learnt by heart.
const RANDOM_PIT_PAIRS: usize = 2;
const BURROW_SPACING: i32 = 4;

/// An arena's name, and its top left quarter with the middle row and column. The other three
/// quarters mirror it.
struct Layout {
    name: &'static str,
    quarter: [&'static str; 7],
}

#[rustfmt::skip]
const LAYOUTS: [Layout; 5] = [
    Layout { name: "The Lawn", quarter: [
        "...........",
        "...........",
        "...........",
        "...........",
        ".......O...",
        "...........",
        "....O......",
    ] },
    Layout { name: "The Orchard", quarter: [
        "...........",
        "...........",
        "...........",
        "....#.....O",
        "...........",
        "...........",
        "......O....",
    ] },
    Layout { name: "The Ponds", quarter: [
        "...........",
        "...........",
        "...........",
        "...........",
        ".....OO....",
        "...........",
        "...........",
    ] },
    Layout { name: "The Fairy Ring", quarter: [
        "...........",
        "...........",
        "...........",
        "..........O",
        "...........",
        ".......O...",
        "...........",
    ] },
    Layout { name: "The Sundial", quarter: [
        "...........",
        "...........",
        "...........",
        ".....O.....",
        "..........#",
        "...........",
        "...O...#...",
    ] },
];

/// The arena of `round`, counted from 1. Round 1 always has the first and simplest layout, and
/// later rounds cycle through the others from a random start.
pub(super) fn arena(seed: u64, round: u32) -> Level {
    let start = Random::new(seed, 0).below(LAYOUTS.len() - 1);
    let later = 1 + (start + round as usize) % (LAYOUTS.len() - 1);
    let layout = &LAYOUTS[if round == 1 { 0 } else { later }];
    let mut grid = Grid::new(WIDTH, HEIGHT);
    for at in grid.places() {
        let row = layout.quarter[at.y.min(HEIGHT - 1 - at.y) as usize];
        match row.as_bytes()[at.x.min(WIDTH - 1 - at.x) as usize] {
            b'O' => grid.set(at, Tile::Pit),
            b'#' => grid.set(at, Tile::Wall),
            _ => {}
        }
    }
    let mut random = Random::new(seed, round.into());
    (0..RANDOM_PIT_PAIRS).for_each(|_| add_pit_pair(&mut grid, &mut random));
    let mut level = Level::new(Setup::new(grid, CENTRE));
    level.name = Label::new(layout.name);
    level
}

/// Adds two pits at opposite places. Each has floor all round, so no part of the board is cut off.
fn add_pit_pair(grid: &mut Grid, random: &mut Random) {
    let is_away_from_edge =
        |at: &Pos| (2..WIDTH - 2).contains(&at.x) && (2..HEIGHT - 2).contains(&at.y);
    let is_open = |&at: &Pos| at.around().all(|it| it != CENTRE && grid.get(it) == Tile::Floor);
    let at = random.pick(&Vec::from_iter(grid.places().filter(is_away_from_edge).filter(is_open)));
    grid.set(at, Tile::Pit);
    grid.set(CENTRE + (CENTRE - at), Tile::Pit);
}

/// The burrows, from which predators come out: every fourth tile of the edge, clockwise.
pub(super) fn burrows(grid: &Grid) -> Vec<Pos> {
    let (right, bottom) = (grid.width() - 1, grid.height() - 1);
    let spaced = |end: i32| (BURROW_SPACING / 2..end).step_by(BURROW_SPACING as usize);
    let half = spaced(right).map(|x| Pos::new(x, 0));
    let half = half.chain(spaced(bottom).map(|y| Pos::new(right, y)));
    half.clone().chain(half.map(|at| Pos::new(right, bottom) - at)).collect()
}
