//! How often the solver decides a random board with three predators and many berries.

#[expect(dead_code, reason = "the benchmarks share it")]
mod boards;

use std::time::{Duration, Instant};
use yellowline::job::Job;
use yellowline::puzzle::{Bound, Budget, Search, Verdict, solving};
use yellowline::random::Random;
use yellowline::rules::{Cell, Game, Kind, Tile};

/// The solver was tuned on other seeds, so these boards are held out.
const FIRST_SEED: u64 = 100_000;
const BOARDS: usize = 50;

/// The smaller budget with which the editor solves a level as it is drawn.
const EDITOR_BUDGET: Budget = Budget { work: 100_000_000, mebibytes: 64 };

/// A random board with 10 to 25% walls and three predators of any kinds. Half of the boards have an
/// exit, and half have six pits.
fn board(seed: u64, width: i32, height: i32, berries: usize) -> Game {
    let mut random = Random::new(seed, 1);
    let mut pieces = vec![Cell::Empty(Tile::Berry); berries];
    pieces.extend([(); 3].map(|()| Cell::Predator(Kind::ALL[random.below(Kind::ALL.len())])));
    pieces.extend(vec![Cell::Empty(Tile::Exit); random.below(2)]);
    pieces.extend(vec![Cell::Empty(Tile::Pit); 6 * random.below(2)]);
    Game::new(&boards::scattered_over(seed, width, height, 10 + random.below(16), pieces))
}

/// The result of solving one board, and how long it took.
struct Trial {
    search: Search,
    /// The time until there was a win to show, or a verdict.
    first_answer: Duration,
    end: Duration,
}

fn try_to_solve(game: Game, budget: Budget) -> Trial {
    let start = Instant::now();
    let (job, mut task) =
        Job::new(|progress| async move { solving(&game, budget, &progress).await });
    while job.watch().best_turns().is_none() && task() {}
    let first_answer = start.elapsed();
    Trial { search: job.wait(), first_answer, end: start.elapsed() }
}

/// The median, the 95th percentile and the most, in milliseconds.
fn percentiles(times: impl Iterator<Item = Duration>) -> String {
    let mut times: Vec<_> = times.map(|time| time.as_millis()).collect();
    times.sort_unstable();
    [50, 95, 100].map(|percent| times[(times.len() - 1) * percent / 100].to_string()).join(" / ")
}

fn main() {
    println!("budget   board  berries  par  unsolvable  a win  nothing  first answer, end (ms)");
    for (name, budget) in [("default", Budget::default()), ("editor", EDITOR_BUDGET)] {
        for (width, height, berries) in [(20, 15, 12), (20, 15, 20), (30, 20, 12), (30, 20, 20)] {
            // A board whose walls cut off a berry or the exit is no test.
            let games = (FIRST_SEED..).map(|seed| board(seed, width, height, berries));
            let games = games.filter(|game| Bound::new(game).is_some()).take(BOARDS);
            let trials: Vec<_> = games.map(|game| try_to_solve(game, budget)).collect();
            let mut counts = [0; 4];
            for Trial { search, .. } in &trials {
                counts[match (&search.verdict, &search.best) {
                    (Verdict::Solved(_), _) => 0,
                    (Verdict::Unsolvable, _) => 1,
                    (Verdict::GaveUp, Some(_)) => 2,
                    (Verdict::GaveUp, None) => 3,
                }] += 1;
            }
            let [solved, unsolvable, won, nothing] = counts;
            println!(
                "{name:<8} {width}x{height} {berries:>8} {solved:>4} {unsolvable:>11} {won:>6} {nothing:>8}  {}, {}",
                percentiles(trials.iter().map(|trial| trial.first_answer)),
                percentiles(trials.iter().map(|trial| trial.end)),
            );
        }
    }
}
