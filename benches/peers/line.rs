//! `Line` against clipline's `LineB`, which gives the same tiles.

use crate::compare_times;
use clipline::LineB;
use std::hint::black_box;
use yellowline::random::Random;
use yellowline::rules::{Line, Pos};

/// Enough lines that the CPU's branch predictor cannot learn their order.
const LINES: usize = 100_000;

fn random_endpoints(side: i32, count: usize) -> Vec<[Pos; 2]> {
    let mut random = Random::new(1, 0);
    let mut place = || Pos::new(random.within(0..=side), random.within(0..=side));
    std::iter::repeat_with(|| [place(), place()])
        .filter(|[a, b]| a.chebyshev_distance(*b) > 1)
        .take(count)
        .collect()
}

fn checksum(sum: i32, x: i32, y: i32) -> i32 {
    sum.wrapping_add(x ^ y)
}

pub fn compare() {
    let peer = |[a, b]: [Pos; 2]| LineB::<i32>::new(a.x, a.y, b.x, b.y);
    let aims = random_endpoints(64, LINES);
    // clipline yields the start first, so its first step is its second tile.
    compare_times(
        "line: re-aim and step",
        LINES,
        || {
            black_box(&aims)
                .iter()
                .flat_map(|&[a, b]| Line::new(a, b).next())
                .fold(0, |sum, p| checksum(sum, p.x, p.y))
        },
        || {
            black_box(&aims)
                .iter()
                .flat_map(|&ends| peer(ends).nth(1))
                .fold(0, |sum, (x, y)| checksum(sum, x, y))
        },
    );
    for (side, count) in [(40, LINES), (1024, LINES / 20)] {
        let lines = random_endpoints(side, count);
        let tiles = lines.iter().map(|[a, b]| a.chebyshev_distance(*b) as usize + 1).sum();
        // `fold` is clipline's fastest way: it then picks its axis once, not at every tile.
        let walk_ours = |sum, &[a, b]: &[Pos; 2]| {
            Line::new(a, b).fold(checksum(sum, a.x, a.y), |sum, p| checksum(sum, p.x, p.y))
        };
        let walk_peer = |sum, &[a, b]: &[Pos; 2]| {
            peer([a, b]).fold(checksum(sum, b.x, b.y), |sum, (x, y)| checksum(sum, x, y))
        };
        compare_times(
            &format!("line: whole lines within {side} tiles, per tile"),
            tiles,
            || black_box(&lines).iter().fold(0, walk_ours),
            || black_box(&lines).iter().fold(0, walk_peer),
        );
    }
}
