//! Checks the trackers' optimised pathfinding against a plain breadth-first search, on boards too
//! large for the reference model.

use std::collections::VecDeque;
use yellowline::random::Random;
use yellowline::rules::{
    Board, Cell, Direction, Event, Game, Grid, Happening, Kind, Pos, Setup, Tile,
};

/// Where one unblocked step that avoids pits can lead, in reading order.
fn steps(board: &Board, from: Pos) -> impl Iterator<Item = Pos> {
    let tile = |x, y| board.terrain().get(Pos::new(x, y));
    (0..9).map(move |index| from + Pos::new(index % 3 - 1, index / 3 - 1)).filter(move |to| {
        let is_squeezed = tile(from.x, to.y).is_solid() && tile(to.x, from.y).is_solid();
        tile(to.x, to.y).is_walkable() && !is_squeezed
    })
}

/// Each tracker's next tile, by a plain breadth-first search.
fn plain_steps(board: &Board) -> Vec<Pos> {
    let (grid, prey) = (board.terrain().grid(), board.prey());
    let index = |pos: Pos| (pos.y * grid.width() + pos.x) as usize;
    let mut distances = vec![u32::MAX; grid.area()];
    distances[index(prey)] = 0;
    let mut queue = VecDeque::from([prey]);
    while let Some(here) = queue.pop_front() {
        for next in steps(board, here) {
            if distances[index(next)] == u32::MAX {
                distances[index(next)] = distances[index(here)] + 1;
                queue.push_back(next);
            }
        }
    }
    let step = |at: Pos| {
        let nearer = steps(board, at).filter(|&to| distances[index(to)] < distances[index(at)]);
        nearer.min_by_key(|to| (to.x - prey.x).pow(2) + (to.y - prey.y).pow(2)).unwrap_or(at)
    };
    board.predators().iter().map(|tracker| step(tracker.at())).collect()
}

fn random_game(random: &mut Random, width: i32, height: i32, trackers: usize) -> Game {
    use Tile::{Crate, Pit, SunGate, SunPlate, Wall};
    let (mut grid, percent) = (Grid::new(width, height), random.below(60));
    for pos in grid.places() {
        if random.below(100) < percent {
            grid.set(pos, [Wall, Wall, Wall, Pit, Crate, SunGate, SunPlate][random.below(7)]);
        }
    }
    let mut anywhere = || Pos::new(random.within(0..=width - 1), random.within(0..=height - 1));
    let mut setup = Setup::new(grid, anywhere());
    (0..trackers).for_each(|_| _ = setup.put(anywhere(), Cell::Predator(Kind::Tracker)));
    Game::new(&setup)
}

fn check(seeds: std::ops::Range<u64>, width: i32, height: i32, trackers: usize) {
    for seed in seeds {
        let mut random = Random::new(seed, 0);
        let mut game = random_game(&mut random, width, height, trackers);
        for _ in 0..6 {
            _ = game.apply(Event::Move(Direction::ALL[random.below(4)]));
            let expected = plain_steps(game.board());
            let Ok(report) = game.apply(Event::Tick) else { break };
            let taken = report.happenings.iter().filter_map(|happening| match *happening {
                Happening::Stepped { to: at, .. } | Happening::Stopped { at, .. } => Some(at),
                _ => None,
            });
            assert_eq!(Vec::from_iter(taken), expected, "seed {seed} on {width}x{height}");
        }
    }
}

#[test]
fn a_crowd_steps_as_a_plain_search_says_whatever_the_width() {
    for width in [61, 62, 63, 64, 124, 125, 190] {
        check(0..30, width, 12, 60);
    }
}

#[test]
fn a_lone_tracker_on_a_large_board_steps_as_a_plain_search_says() {
    check(0..50, 240, 200, 1);
}
