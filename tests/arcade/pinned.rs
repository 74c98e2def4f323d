//! A stored run means the same for ever, and so does a shared seed.
//!
//! A replay holds no score: the game works it out again from the moves. So a change to the rules
//! or to the points would silently change every record and every link that players have kept.
//! The files in `2.0` are runs that a bot played on release 2.0, and what they scored there.

use std::fmt::Write;
use yellowline::arcade::{Replay, Run, RunEvent, seed_of_day};

/// Whole runs, each with its arenas, its waves and its moves.
const RUNS: [(&str, &str); 3] = [
    ("seed-7.json", include_str!("2.0/seed-7.json")),
    ("seed-77.json", include_str!("2.0/seed-77.json")),
    ("seed-max.json", include_str!("2.0/seed-max.json")),
];

const SCORING_CHANGED: &str = "A run that was stored by 2.0 no longer plays or scores as it did, \
    so players' records and links would change too. Do not update the pinned file. Undo the \
    change, or add a new scoring version: mark new replays with it, and keep playing unmarked \
    ones by the rules and points of 2.0.";

const SEED_CHANGED: &str = "A seed no longer gives the arenas and waves that it gave in 2.0, so \
    shared seeds and the best score of each seed would change their meaning. Do not update the \
    pinned file. Undo the change, or add a new version of the arcade that new links and records \
    name, and keep this one for the seeds of 2.0.";

/// Fails at the first line that differs, and says what to do about it.
#[track_caller]
fn assert_as_pinned(file: &str, pinned: &str, actual: &str, advice: &str) {
    let (mut pinned, mut actual) = (pinned.lines(), actual.lines());
    for number in 1.. {
        match (pinned.next(), actual.next()) {
            (None, None) => return,
            (was, is) => assert!(
                was == is,
                "tests/arcade/2.0/{file}, line {number}\n in 2.0: {}\n    now: {}\n{advice}",
                was.unwrap_or("(the end)"),
                is.unwrap_or("(the end)"),
            ),
        }
    }
}

/// What `run_event` did to the score, the multiplier or the lives, in words.
fn describe(run_event: &RunEvent) -> Option<String> {
    Some(match run_event {
        RunEvent::Destroyed(it) => {
            format!("predator destroyed at {}, chain {}, {} points", it.at, it.chain, it.points)
        }
        RunEvent::NearMiss { at, multiplier } => {
            format!("near miss at {at}, multiplier {multiplier}")
        }
        RunEvent::BerryEaten { at, multiplier } => {
            format!("berry at {at}, multiplier {multiplier}")
        }
        RunEvent::BerryFaded { at } => format!("berry faded at {at}"),
        RunEvent::ExitOpened { at } => format!("exit opened at {at}"),
        RunEvent::LifeRegained => "life regained".into(),
        _ => return None,
    })
}

/// Plays `replay`, and writes a line for everything that bears on its score.
fn score_sheet(replay: &Replay) -> String {
    let (mut run, mut sheet) = (Run::replaying(replay), String::new());
    for attempt in replay.attempts() {
        run.proceed();
        let (round, name, to_destroy) = (run.round(), &run.level().name, run.to_destroy());
        writeln!(sheet, "round {round}, {name}, {to_destroy} to destroy").unwrap();
        for &event in &attempt.moves.0 {
            if let Err(refusal) = run.apply(event) {
                writeln!(sheet, "  tick {}: refused: {refusal}", run.summary().ticks).unwrap();
                continue;
            }
            for words in run.run_events().iter().filter_map(describe) {
                writeln!(sheet, "  tick {}: {words}", run.summary().ticks).unwrap();
            }
        }
        writeln!(
            sheet,
            "{} after {} ms: lives {}, multiplier {}, score {}",
            run.game().outcome(),
            run.summary().time.as_millis(),
            run.lives(),
            run.arena().multiplier(),
            run.score()
        )
        .unwrap();
    }
    sheet
}

#[test]
fn a_long_run_of_2_0_scores_the_same_point_for_point() {
    let replay = serde_json::from_str(RUNS[2].1).expect(SCORING_CHANGED);
    let pinned = include_str!("2.0/seed-max-score.txt");
    assert_as_pinned("seed-max-score.txt", pinned, &score_sheet(&replay), SCORING_CHANGED);
}

/// Where a wave comes out depends on where the prey is, so the pinned moves are played again.
#[test]
fn a_seed_gives_the_arenas_and_waves_that_it_gave_in_2_0() {
    for (file, pinned) in RUNS {
        let replay: Replay = serde_json::from_str(pinned).expect(SCORING_CHANGED);
        let mut run = Run::new(replay.seed());
        for attempt in replay.attempts() {
            run.proceed();
            attempt.moves.0.iter().for_each(|&event| _ = run.apply(event));
        }
        let actual = serde_json::to_string_pretty(run.replay()).unwrap();
        assert_as_pinned(file, pinned, &actual, SEED_CHANGED);
    }
}

#[test]
fn a_day_has_the_seed_that_it_had_in_2_0() {
    assert_eq!([0, 20_822, 30_000].map(seed_of_day), [893574, 55512, 904558], "{SEED_CHANGED}");
}
