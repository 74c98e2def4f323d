//! A second greedy player, for checking the generator's difficulties. It shares no code with the
//! one behind `effort`, so the puzzles cannot have been tuned to it.

use std::collections::HashSet;
use yellowline::level::board_text;
use yellowline::random::Random;
use yellowline::rules::{DistanceMap, Event, Game, Outcome, Predator, Tile};

/// The keys that the player presses, undo included, until it wins or has nowhere new to go. It
/// heads for the nearest berry or exit, never steps into a capture, and breaks ties at random by
/// `seed`.
pub fn keys(start: &Game, seed: u64) -> usize {
    let position = |game: &Game| {
        let charges =
            game.board().predators().iter().map(|it: &Predator| (it.wind_up(), it.locked_on()));
        (board_text(game.board()), Vec::from_iter(charges))
    };
    let (mut stack, mut seen) = (vec![start.clone()], HashSet::from([position(start)]));
    let (mut random, mut keys) = (Random::new(seed, 0), 0);
    while let Some(here) = stack.last().filter(|it| it.outcome() != Outcome::Won) {
        let (terrain, goal) =
            (here.board().terrain(), if here.berries() > 0 { Tile::Berry } else { Tile::Exit });
        let goals = terrain.grid().find(goal).filter(|&at| terrain.get(at) == goal);
        let walk = DistanceMap::new(terrain.grid(), goals, |_| true);
        let after = Event::ALL.into_iter().filter_map(|turn| {
            let mut game = here.clone();
            game.turn(turn).is_ok_and(|it| it.outcome != Outcome::Caught).then_some(game)
        });
        let unseen = after.filter(|game| !seen.contains(&position(game)));
        keys += 1;
        match unseen.min_by_key(|game| (walk.to(game.board().prey()), random.below(100))) {
            Some(next) => {
                seen.insert(position(&next));
                stack.push(next);
            }
            None => _ = stack.pop(),
        }
    }
    keys
}
