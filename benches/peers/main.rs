//! Benchmarks the library against the best crates for the same jobs, its *peers*, in one run. An
//! argument of `line`, `trackers` or `solver` runs only that part.

#[path = "../boards.rs"]
mod boards;
mod line;
mod solver;
mod trackers;

use std::hint::black_box;
use std::time::Instant;

fn main() {
    if let Ok(searcher) = std::env::var(solver::MEMORY_PROBE) {
        return solver::print_own_memory(&searcher);
    }
    println!("{:<46} {:>11} {:>11} {:>7}", "", "ours", "peer", "ratio");
    let parts: [(_, fn()); _] =
        [("line", line::compare), ("trackers", trackers::compare), ("solver", solver::compare)];
    let is_named = |part: &str| std::env::args().any(|argument| argument == part);
    let runs_all = !parts.iter().any(|(part, _)| is_named(part));
    parts.into_iter().filter(|(part, _)| runs_all || is_named(part)).for_each(|(_, run)| run());
}

/// Checks that both give the same answer, and prints the best time of each for one of its `units`
/// of work.
fn compare_times<T: PartialEq>(
    name: &str,
    units: usize,
    mut ours: impl FnMut() -> T,
    mut peer: impl FnMut() -> T,
) {
    let [ours, peer] = best_times(name, units, [&mut ours, &mut peer]);
    print_times(name, ours, peer);
}

/// Each runner's best time, in seconds, for one of its `units` of work. All must give the same
/// answer. They take turns, so that a busy machine slows them all alike.
fn best_times<T: PartialEq, const N: usize>(
    name: &str,
    units: usize,
    mut runners: [&mut dyn FnMut() -> T; N],
) -> [f64; N] {
    let answers = runners.each_mut().map(|runner| runner());
    assert!(answers.iter().all(|it| *it == answers[0]), "{name}: the answers differ");
    let (start, mut rounds, mut bests) = (Instant::now(), 0, [f64::MAX; N]);
    while rounds < 5 || start.elapsed().as_secs() < 1 {
        for (runner, best) in runners.iter_mut().zip(&mut bests) {
            let start = Instant::now();
            black_box(runner());
            *best = best.min(start.elapsed().as_secs_f64() / units as f64);
        }
        rounds += 1;
    }
    bests
}

fn print_times(name: &str, ours: f64, peer: f64) {
    let (scale, unit) = if ours < 1e-6 { (1e9, "ns") } else { (1e6, "µs") };
    let [ours, peer] = [ours, peer].map(|time| time * scale);
    println!("{name:<46} {ours:>8.2} {unit} {peer:>8.2} {unit} {:>6.2}x", peer / ours);
}
