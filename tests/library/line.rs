//! Bresenham's line, and line of sight.

use crate::seeded;
use proptest::prelude::*;
use yellowline::rules::{Line, Pos};

fn tiles(x0: i32, y0: i32, x1: i32, y1: i32) -> Vec<(i32, i32)> {
    let from = Pos::new(x0, y0);
    [from].into_iter().chain(Line::new(from, Pos::new(x1, y1))).map(|pos| (pos.x, pos.y)).collect()
}

/// Tile `k` on one axis, by the formula of the rules.
pub fn by_formula(from: i32, to: i32, k: u32, reach: u32) -> i32 {
    let (difference, k, n) = (i128::from(to) - i128::from(from), i128::from(k), i128::from(reach));
    (i128::from(from) + difference.signum() * ((2 * k * difference.abs() + n) / (2 * n))) as i32
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn it_is_cliplines_line_plus_the_end([x0, y0, x1, y1] in prop::array::uniform4(-60..60)) {
        let expected: Vec<_> = clipline::LineB::<i32>::new(x0, y0, x1, y1).chain([(x1, y1)]).collect();
        prop_assert_eq!(tiles(x0, y0, x1, y1), expected);
    }

    #[test]
    fn it_follows_the_formula_between_any_two_places([x0, y0, x1, y1] in any::<[i32; 4]>()) {
        let (from, to) = (Pos::new(x0, y0), Pos::new(x1, y1));
        let n = from.chebyshev_distance(to);
        let mut line = Line::new(from, to);
        for _ in 0..3 {
            prop_assert_eq!(line.end(), to);
            line.next();
        }
        for (tile, k) in Line::new(from, to).zip(1..50) {
            prop_assert_eq!(tile, Pos::new(by_formula(x0, x1, k, n), by_formula(y0, y1, k, n)));
        }
    }

    #[test]
    fn the_error_term_is_the_drift(long in 1..200, share in 0.0..=1.0) {
        let short = (f64::from(long) * share) as i32;
        let mut line = Line::new(Pos::new(0, 0), Pos::new(long, short));
        while let Some(step) = line.step() {
            let drift = f64::from(step.tile.x * short) / f64::from(long) - f64::from(step.tile.y);
            let claimed = (line.error() as f64 + f64::from(long)) / f64::from(2 * long);
            prop_assert!((drift - claimed).abs() < 1e-9);
            prop_assert_eq!(line.error(), step.before + step.added - step.removed);
        }
    }
}

#[test]
fn every_octant_runs_from_its_start_to_its_end() {
    for (x, y) in [(3, 3), (17, 12), (12, 17), (8, 17), (3, 12), (3, 8), (8, 3), (12, 3), (17, 8)] {
        let line = tiles(10, 10, x, y);
        assert_eq!((line[0], line[7], line.len()), ((10, 10), (x, y), 8));
    }
}

#[test]
fn the_side_step_comes_halfway() {
    assert_eq!(tiles(0, 0, 10, 1)[4..6], [(4, 0), (5, 1)]);
}

#[test]
fn a_line_to_its_own_start_is_one_tile() {
    assert_eq!(tiles(4, 4, 4, 4), [(4, 4)]);
}

#[test]
fn an_exact_half_rounds_toward_the_end() {
    assert_eq!((tiles(0, 0, 2, 1)[1], tiles(2, 1, 0, 0)[1]), ((1, 1), (1, 0)));
}

#[test]
fn it_can_end_on_the_integer_limits() {
    assert_eq!(tiles(i32::MAX - 2, i32::MIN + 1, i32::MAX, i32::MIN)[2], (i32::MAX, i32::MIN));
}

#[test]
fn sight_can_be_blocked_one_way_and_clear_the_other() {
    let is_clear = |from, to| Line::new(from, to).is_clear(|pos| pos == Pos::new(4, 1));
    let (a, b) = (Pos::new(3, 0), Pos::new(5, 1));
    assert_eq!((is_clear(a, b), is_clear(b, a)), (false, true));
}

#[test]
fn sight_and_a_step_work_on_any_map_and_pass_one_corner_but_not_two() {
    let line = || Line::new(Pos::new(-2, -2), Pos::new(1, 1));
    let among = |walls: &'static [(i32, i32)]| move |pos: Pos| walls.contains(&(pos.x, pos.y));
    assert!(line().is_clear(among(&[(0, -1)])));
    assert!(!line().is_clear(among(&[(0, -1), (-1, 0)])) && !line().is_clear(among(&[(0, 0)])));
    let mut path = line();
    let steps = [&[(0, 0)][..], &[(0, 0)], &[]].map(|walls| path.advance(among(walls)));
    assert_eq!(steps, [Some(Pos::new(-1, -1)), None, Some(Pos::new(0, 0))]);
}
