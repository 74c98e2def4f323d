//! Seeded boards for the benchmarks.

use yellowline::random::Random;
use yellowline::rules::{Cell, Grid, Pos, Setup, Tile};

/// [`scattered_over`] for a square board.
pub fn scattered(
    seed: u64,
    side: i32,
    wall_percent: usize,
    pieces: impl IntoIterator<Item = Cell>,
) -> Setup {
    scattered_over(seed, side, side, wall_percent, pieces)
}

/// A board with the prey in the middle, walls on `wall_percent` of its tiles, and `pieces`
/// scattered over the rest.
pub fn scattered_over(
    seed: u64,
    width: i32,
    height: i32,
    wall_percent: usize,
    pieces: impl IntoIterator<Item = Cell>,
) -> Setup {
    let mut random = Random::new(seed, 0);
    let mut grid = Grid::new(width, height);
    grid.places()
        .filter(|_| random.below(100) < wall_percent)
        .for_each(|pos| grid.set(pos, Tile::Wall));
    let mut setup = Setup::new(grid, Pos::new(width / 2, height / 2));
    for piece in pieces {
        let places = std::iter::repeat_with(|| {
            Pos::new(random.within(0..=width - 1), random.within(0..=height - 1))
        });
        let is_free = |&pos: &Pos| {
            setup.cell(pos) == Cell::Empty(Tile::Floor)
                && pos.chebyshev_distance(setup.prey()) > height as u32 / 4
        };
        let place = { places }.find(is_free).expect("the places do not end");
        setup.put(place, piece);
    }
    setup
}

/// The most memory that a running process has held, in MiB. Linux only.
pub fn peak_memory(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes = status.split("VmHWM:").nth(1)?.split_whitespace().next()?;
    Some(kibibytes.parse::<f64>().ok()? / 1024.0)
}
