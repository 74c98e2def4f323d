//! The solver against the `pathfinding` crate's `bfs` and `astar`, over the same public `Game`.

use crate::{best_times, boards, print_times};
use pathfinding::prelude::{astar, bfs};
use std::process::Command;
use yellowline::job::Watch;
use yellowline::puzzle::{Bound, Budget, Difficulty, campaign, generate, solve};
use yellowline::rules::{Cell, Event, Game, Kind, Outcome, Tile, Timing};

/// Peak memory is measured in a child process. This environment variable tells the child which
/// searcher to run, and on which set of boards.
pub const MEMORY_PROBE: &str = "MEMORY_PROBE";

/// Gives a game's par, if it can be won.
type Searcher = fn(&Game) -> Option<usize>;

const SEARCHERS: [(&str, Searcher); 3] = [("ours", ours), ("bfs", by_bfs), ("astar", by_astar)];

fn ours(game: &Game) -> Option<usize> {
    solve(game, Budget::default(), &Watch::default()).verdict.par()
}

fn by_bfs(start: &Game) -> Option<usize> {
    bfs(start, successors, is_won).map(|path| path.len() - 1)
}

/// The peer's A* gets our solver's heuristic, and like our solver it pays for computing it.
fn by_astar(start: &Game) -> Option<usize> {
    let bound = Bound::new(start)?;
    let steps = |game: &Game| successors(game).map(|next| (next, 1));
    astar(start, steps, |game| bound.turns_left(game), is_won).map(|(_, turns)| turns)
}

/// The games after one turn, without those in which the prey is caught. No copy is made for a move
/// into a wall.
fn successors(game: &Game) -> impl Iterator<Item = Game> + use<> {
    let board = game.board();
    let after = |turn| {
        if let Event::Move(way) = turn
            && board.terrain().grid().get(board.prey() + way.offset()) == Tile::Wall
        {
            return None;
        }
        let mut next = game.clone();
        let outcome = next.observe(turn, Timing::Turns, |_| {}).ok()?;
        (outcome != Outcome::Caught).then_some(next)
    };
    Event::ALL.map(after).into_iter().flatten()
}

fn is_won(game: &Game) -> bool {
    game.outcome() == Outcome::Won
}

/// Random boards that nobody designed, some of which cannot be won.
fn random_boards(count: u64, side: i32, predators: &[Kind], ground: &[Tile]) -> Vec<Game> {
    let pieces = || {
        let predators = predators.iter().copied().map(Cell::Predator);
        predators.chain(ground.iter().copied().map(Cell::Empty))
    };
    (0..count).map(|seed| Game::new(&boards::scattered(seed, side, 22, pieces()))).collect()
}

fn large_boards() -> Vec<Game> {
    use Tile::{Berry, Exit, Pit};
    random_boards(
        10,
        13,
        &[Kind::Line, Kind::Simple, Kind::Interceptor],
        &[Berry, Berry, Berry, Pit, Exit],
    )
}

fn crate_boards() -> Vec<Game> {
    use Tile::{Berry, Crate, Exit, Pit, SunGate, SunPlate};
    let ground = [Crate, Crate, Crate, Pit, SunPlate, SunGate, SunGate, Berry, Berry, Exit];
    random_boards(30, 8, &[Kind::Line, Kind::Simple], &ground)
}

fn bonus_level() -> Vec<Game> {
    let bonus = campaign().last().and_then(|chapter| chapter.levels.last());
    bonus.map(|level| Game::new(&level.setup)).into_iter().collect()
}

pub fn compare() {
    let chapters = &campaign()[..campaign().len() - 1];
    let designed =
        chapters.iter().flat_map(|chapter| &chapter.levels).map(|level| Game::new(&level.setup));
    let generated = |difficulty| {
        let levels = (9000..9100).flat_map(|seed| generate(seed, difficulty, &Watch::default()));
        levels.map(|level| Game::new(&level.setup)).collect()
    };
    for (set, games) in [
        ("the campaign", designed.collect()),
        ("the bonus level", bonus_level()),
        ("100 medium puzzles", generated(Difficulty::Medium)),
        ("100 fiendish puzzles", generated(Difficulty::Fiendish)),
        ("10 random 13x13 boards", large_boards()),
        ("30 8x8 boards with crates", crate_boards()),
    ] {
        let games = &games;
        let [mut ours, mut bfs, mut astar] =
            SEARCHERS.map(|(_, search)| move || games.iter().map(search).collect::<Vec<_>>());
        let [ours, bfs, astar] = best_times(set, games.len(), [&mut ours, &mut bfs, &mut astar]);
        print_times(&format!("solve: {set}, bfs"), ours, bfs);
        print_times(&format!("solve: {set}, astar"), ours, astar);
    }
    for set in ["bonus level", "13x13 boards"] {
        let [ours, bfs, astar] = SEARCHERS.map(|(searcher, _)| {
            let mut probe = Command::new(std::env::current_exe().unwrap());
            let output = probe.env(MEMORY_PROBE, format!("{searcher} {set}")).output().unwrap();
            String::from_utf8_lossy(&output.stdout).trim().parse().unwrap_or(f64::NAN)
        });
        for (searcher, peer) in [("bfs", bfs), ("astar", astar)] {
            let name = format!("solve: peak memory, {set}, {searcher}");
            println!("{name:<46} {ours:>7.2} MiB {peer:>7.2} MiB {:>6.2}x", peer / ours);
        }
    }
}

/// In the child process: runs the `task` from [`MEMORY_PROBE`], and prints the MiB that it took.
pub fn print_own_memory(task: &str) {
    let games = if task.contains("bonus") { bonus_level() } else { large_boards() };
    let (_, search) = SEARCHERS.into_iter().find(|(name, _)| task.starts_with(name)).unwrap();
    let before = boards::peak_memory(std::process::id());
    games.iter().for_each(|game| _ = search(game));
    if let Some((before, after)) = before.zip(boards::peak_memory(std::process::id())) {
        println!("{}", after - before);
    }
}
