//! The solver against the `pathfinding` crate's `bfs` over the same public `Game`.

use crate::{boards, race};
use std::process::Command;
use yellowline::job::Watch;
use yellowline::puzzle::{Budget, Difficulty, campaign, generate, solve};
use yellowline::rules::{Cell, Event, Game, Kind, Outcome, Tile, Timing};

/// Names the searcher whose memory a copy of this program should measure.
pub const MEMORY_PROBE: &str = "MEMORY_PROBE";

fn ours(game: &Game) -> Option<usize> {
    solve(game, Budget::default(), &Watch::default()).verdict.par()
}

fn peer(start: &Game) -> Option<usize> {
    let successors = |game: &Game| {
        let after = |turn| {
            let mut next = game.clone();
            let outcome = next.observe(turn, Timing::Turns, |_| {}).ok()?;
            (outcome != Outcome::Caught).then_some(next)
        };
        Event::ALL.map(after).into_iter().flatten()
    };
    pathfinding::prelude::bfs(start, successors, |game| game.outcome() == Outcome::Won)
        .map(|path| path.len() - 1)
}

/// Random boards that nobody designed, some of which cannot be won.
fn large() -> Vec<Game> {
    let hunters = [Kind::Line, Kind::Simple, Kind::Interceptor].map(Cell::Predator);
    let ground = [Tile::Berry, Tile::Berry, Tile::Berry, Tile::Pit, Tile::Exit].map(Cell::Empty);
    (0..10)
        .map(|seed| Game::new(&boards::scattered(seed, 13, 22, hunters.into_iter().chain(ground))))
        .collect()
}

fn deepest() -> Vec<Game> {
    let bonus = campaign().last().and_then(|chapter| chapter.levels.last());
    bonus.map(|level| Game::new(&level.setup)).into_iter().collect()
}

pub fn compare() {
    let chapters = &campaign()[..campaign().len() - 1];
    let designed =
        chapters.iter().flat_map(|chapter| &chapter.levels).map(|level| Game::new(&level.setup));
    let generated = |difficulty| {
        let levels = (9000..9030).flat_map(|seed| generate(seed, difficulty, &Watch::default()));
        levels.map(|level| Game::new(&level.setup)).collect()
    };
    for (name, games) in [
        ("the campaign", designed.collect()),
        ("the bonus level", deepest()),
        ("30 medium puzzles", generated(Difficulty::Medium)),
        ("30 fiendish puzzles", generated(Difficulty::Fiendish)),
        ("10 random 13x13 boards", large()),
    ] {
        let all = |search: fn(&Game) -> _| games.iter().map(search).collect::<Vec<_>>();
        race(&format!("solve: {name}, per level"), games.len(), || all(ours), || all(peer));
    }
    for set in ["bonus level", "13x13 boards"] {
        let [ours, peer] = ["ours", "peer"].map(|searcher| {
            let mut probe = Command::new(std::env::current_exe().unwrap());
            let output = probe.env(MEMORY_PROBE, format!("{searcher} {set}")).output().unwrap();
            String::from_utf8_lossy(&output.stdout).trim().parse().unwrap_or(f64::NAN)
        });
        let name = format!("solve: peak memory, {set}");
        println!("{name:<46} {ours:>7.2} MiB {peer:>7.2} MiB {:>6.2}x", peer / ours);
    }
}

pub fn print_own_memory(task: &str) {
    let games = if task.contains("bonus") { deepest() } else { large() };
    let before = boards::peak_memory(std::process::id());
    games
        .iter()
        .for_each(|game| _ = if task.starts_with("ours") { ours(game) } else { peer(game) });
    if let Some((before, after)) = before.zip(boards::peak_memory(std::process::id())) {
        println!("{}", after - before);
    }
}
