//! The library beside the best crates for the same jobs, in one run.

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
    line::compare();
    trackers::compare();
    solver::compare();
}

/// Checks that both give the same answer, and prints the best time of each for one of its `units`
/// of work. They take turns, so that a busy machine slows both alike.
fn race<T: PartialEq>(
    name: &str,
    units: usize,
    mut ours: impl FnMut() -> T,
    mut peer: impl FnMut() -> T,
) {
    assert!(ours() == peer(), "{name}: the answers differ");
    let time = |work: &mut dyn FnMut() -> T| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() / units as f64
    };
    let (start, mut rounds) = (Instant::now(), 0);
    let (mut our_best, mut peer_best) = (f64::MAX, f64::MAX);
    while rounds < 5 || start.elapsed().as_secs() < 1 {
        (our_best, peer_best) = (our_best.min(time(&mut ours)), peer_best.min(time(&mut peer)));
        rounds += 1;
    }
    let (scale, unit) = if our_best < 1e-6 { (1e9, "ns") } else { (1e6, "µs") };
    let [ours, peer] = [our_best, peer_best].map(|time| time * scale);
    println!("{name:<46} {ours:>8.2} {unit} {peer:>8.2} {unit} {:>6.2}x", peer / ours);
}
