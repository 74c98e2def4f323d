//! Checks the solver against a plain breadth-first search. Small boards never need the beam
//! searches or a second heuristic, so these tests force them.

use super::scheduler::Scheduler;
use super::{Bound, Budget, Search, Verdict};
use crate::job::{self, Watch};
use crate::level::Level;
use crate::random::Random;
use crate::rules::{Event, Game, Outcome};

const PALETTES: [&str; 4] = [
    "..........................#######OO*****>LSIT",
    "............................####OO***>$$LITC",
    "......................#####O**>$111AAALITTC",
    "......................####**>11AA22BBLSITT",
];

fn random_game(seed: u64) -> Game {
    let mut random = Random::new(seed, 0);
    let palette: Vec<char> = PALETTES[seed as usize % PALETTES.len()].chars().collect();
    let (width, height) = (3 + random.below(3), 3 + random.below(2));
    let mut tiles: Vec<char> =
        (0..width * height).map(|_| palette[random.below(palette.len())]).collect();
    tiles[random.below(width * height)] = '@';
    let rows: Vec<String> = tiles.chunks(width).map(String::from_iter).collect();
    Game::new(&rows.join("\n").parse::<Level>().unwrap().setup)
}

fn next_games(game: &Game) -> Vec<Game> {
    let after = |turn| {
        let mut game = game.clone();
        game.turn(turn).is_ok().then_some(game)
    };
    Event::ALL.into_iter().filter_map(after).collect()
}

/// The games along a shortest win, found by plain breadth-first search.
fn naive_win(start: &Game) -> Option<Vec<Game>> {
    pathfinding::prelude::bfs(start, next_games, |game| game.outcome() == Outcome::Won)
}

/// A search that starts at once with the narrowest beam and the weakest heuristic.
fn solve_with_beam_first(game: &Game, budget: Budget) -> Search {
    let progress = Watch::default();
    let mut scheduler = Scheduler::new(game, budget, &progress);
    (scheduler.head_start, scheduler.first_log_width, scheduler.first_stops) = (0, 0, 1);
    job::complete(scheduler.run())
}

#[test]
fn beam_searches_change_no_verdict() {
    let mut wins = 0;
    for seed in 0..6000 {
        let mut game = random_game(seed);
        let verdict = solve_with_beam_first(&game, Budget::default()).verdict;
        assert_ne!(verdict, Verdict::GaveUp, "seed {seed}");
        assert_eq!(verdict.par(), naive_win(&game).map(|games| games.len() - 1), "seed {seed}");
        if let Verdict::Solved(moves) = verdict {
            assert!(moves.0.into_iter().all(|turn| game.turn(turn).is_ok()), "seed {seed}");
            assert_eq!(game.outcome(), Outcome::Won, "seed {seed}");
            wins += 1;
        }
    }
    assert!(wins > 1000, "only {wins} boards could be won");
}

#[test]
fn the_heuristic_is_consistent_and_0_at_a_win() {
    for seed in 0..2000 {
        let start = random_game(seed);
        let Some(games) = naive_win(&start) else { continue };
        let bound = Bound::new(&start).expect("it can be won");
        assert_eq!(games.last().map(|won| bound.turns_left(won)), Some(0), "seed {seed}");
        for game in &games {
            for next in next_games(game).iter().filter(|it| it.outcome() != Outcome::Caught) {
                let change = bound.turns_left(game).abs_diff(bound.turns_left(next));
                assert!(change <= 1, "seed {seed}");
            }
        }
    }
}
