//! Rebuilding an unfinished run from its stored moves.

use yellowline::arcade::{Replay, Run};
use yellowline::job::pause;

/// How many moves and ticks are replayed between two pauses of the job.
const EVENTS_PER_SLICE: usize = 32;

/// Plays `replay` again from its seed, which gives a run that can go on. The result is `None` if
/// the seed no longer gives the same arenas and waves, as might happen in a later release.
pub async fn rebuild_run(replay: Replay) -> Option<Run> {
    let mut run = Run::new(replay.seed());
    for attempt in replay.attempts() {
        run.proceed();
        for events in attempt.moves.0.chunks(EVENTS_PER_SLICE) {
            events.iter().try_for_each(|&event| run.apply(event).map(drop)).ok()?;
            pause().await;
        }
    }
    (*run.replay() == replay).then_some(run)
}
