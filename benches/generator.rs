//! Times the generator over 200 seeds of each difficulty, and counts what its puzzles hold.

use std::time::Instant;
use yellowline::job::Watch;
use yellowline::level::{Level, glyph};
use yellowline::puzzle::{Budget, Difficulty, generate, solve};
use yellowline::rules::{Cell, Game, Kind, Tile};

const SEEDS: u64 = 200;

fn main() {
    println!("Times and pars are: least / median / 95th percentile / most.\n");
    println!("| difficulty | failed | time (ms) | par | puzzles that hold each piece |");
    println!("|---|---|---|---|---|");
    for difficulty in Difficulty::ALL {
        let mut millis = Vec::new();
        let mut levels = Vec::new();
        for seed in 0..SEEDS {
            let start = Instant::now();
            levels.extend(generate(seed, difficulty, &Watch::default()));
            millis.push(start.elapsed().as_millis() as usize);
        }
        let failed = SEEDS as usize - levels.len();
        let (times, pars) = (spread(millis), spread(levels.iter().map(par).collect()));
        println!("| {difficulty} | {failed} | {times} | {pars} | {} |", census(&levels));
    }
}

fn par(level: &Level) -> usize {
    let search = solve(&Game::new(&level.setup), Budget::default(), &Watch::default());
    search.verdict.par().expect("a generated puzzle can be won")
}

fn spread(mut values: Vec<usize>) -> String {
    values.sort_unstable();
    let percentile = |percent: usize| values[(values.len() - 1) * percent / 100].to_string();
    [0, 50, 95, 100].map(percentile).join(" / ")
}

fn census(levels: &[Level]) -> String {
    let count = |cell: Cell| {
        let holds =
            |Level { setup, .. }: &&Level| setup.grid().places().any(|at| setup.cell(at) == cell);
        format!("`{}` {}", glyph(cell), levels.iter().filter(holds).count())
    };
    let tiles = [Tile::Pit, Tile::Berry].map(Cell::Empty);
    Kind::ALL.map(Cell::Predator).into_iter().chain(tiles).map(count).collect::<Vec<_>>().join(", ")
}
