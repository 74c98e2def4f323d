//! Times the generator over 200 seeds of each difficulty, and grades its puzzles.

#[path = "../tests/greedy_player/mod.rs"]
mod greedy_player;

use std::time::Instant;
use yellowline::job::Watch;
use yellowline::level::{Level, glyph};
use yellowline::puzzle::{Budget, Difficulty, effort, generate, solve};
use yellowline::rules::{Cell, Game, Kind, Tile};

const SEEDS: u64 = 200;

fn main() {
    println!("Each is: least / median / 95th percentile / most.\n");
    println!(
        "| difficulty | failed | time (ms) | par | effort | second player's keys | puzzles that hold each piece |"
    );
    println!("|---|---|---|---|---|---|---|");
    for difficulty in Difficulty::ALL {
        let mut millis = Vec::new();
        let mut levels = Vec::new();
        for seed in 0..SEEDS {
            let start = Instant::now();
            levels.extend(generate(seed, difficulty, &Watch::default()));
            millis.push(start.elapsed().as_millis() as usize);
        }
        let (failed, times) = (SEEDS as usize - levels.len(), percentiles(millis));
        let measures: [fn(&Game) -> Option<usize>; 3] = [
            |game| solve(game, Budget::default(), &Watch::default()).verdict.par(),
            |game| effort(game, usize::MAX),
            |game| Some(greedy_player::keys(game, 1)),
        ];
        let [pars, efforts, keys] = measures.map(|measure| {
            percentiles(levels.iter().flat_map(|level| measure(&Game::new(&level.setup))).collect())
        });
        let pieces = piece_counts(&levels);
        println!("| {difficulty} | {failed} | {times} | {pars} | {efforts} | {keys} | {pieces} |");
    }
}

fn percentiles(mut values: Vec<usize>) -> String {
    values.sort_unstable();
    let percentile = |percent: usize| values[(values.len() - 1) * percent / 100].to_string();
    [0, 50, 95, 100].map(percentile).join(" / ")
}

fn piece_counts(levels: &[Level]) -> String {
    let count = |cell: Cell| {
        let holds =
            |Level { setup, .. }: &&Level| setup.grid().places().any(|at| setup.cell(at) == cell);
        format!("`{}` {}", glyph(cell), levels.iter().filter(holds).count())
    };
    let tiles = [Tile::Pit, Tile::Berry, Tile::Crate, Tile::SunGate].map(Cell::Empty);
    Kind::ALL.map(Cell::Predator).into_iter().chain(tiles).map(count).collect::<Vec<_>>().join(", ")
}
