//! How long the arcade takes to play one event, and to work out the hints that the screen shows.

use std::hint::black_box;
use std::time::{Duration, Instant};
use yellowline::arcade::{Replay, Run};

/// Plays `replays` again from their seeds, and times each event and all that is shown after it.
pub fn print<'a>(replays: impl Iterator<Item = &'a Replay>) {
    let mut times: Vec<Duration> = Vec::new();
    for replay in replays {
        let mut run = Run::new(replay.seed());
        for attempt in replay.attempts() {
            for &event in &attempt.moves.0 {
                let start = Instant::now();
                _ = black_box(run.apply(event));
                black_box((
                    run.arena().plans(),
                    run.arena().forecast_standing_still(),
                    run.arena().trap_spots(),
                ));
                times.push(start.elapsed());
            }
            run.proceed();
        }
    }
    times.sort_unstable();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100];
    println!(
        "An event with its plans, forecast and trap spots: median {:.0?}, 99% within {:.0?}, worst {:.0?}.",
        at(50),
        at(99),
        at(100)
    );
}
