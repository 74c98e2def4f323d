//! The undo history, the real-time session and background jobs.

use std::rc::Rc;
use std::time::Duration;
use yellowline::controls::KeyRepeat;
use yellowline::job::{Job, Watch};
use yellowline::level::Moves;
use yellowline::play::{Playable, Session, Speed, Timeline};
use yellowline::puzzle::{Difficulty, generate, generating};
use yellowline::random::Random;
use yellowline::rules::{Direction, Refusal, Report};

#[derive(Clone)]
struct Stack(Vec<usize>);

impl Playable for Stack {
    type Step = usize;

    fn play(&mut self, step: usize) -> Result<Report, Refusal> {
        if step == 0 {
            return Err(Refusal::Wall);
        }
        self.0.push(step);
        Ok(Report::default())
    }
}

#[test]
fn the_undo_history_agrees_with_two_plain_stacks() {
    let mut random = Random::new(1, 0);
    let mut timeline = Timeline::new(Stack(Vec::new()), Vec::new());
    let (mut done, mut undone) = (Vec::new(), Vec::new());
    for _ in 0..5000 {
        match random.below(20) {
            0 => {
                let count = random.below(20).min(timeline.past().len());
                timeline.back(count);
                undone.extend(done.drain(done.len() - count..).rev());
            }
            1 => timeline.keep_last(1500),
            2..6 => {
                assert_eq!(timeline.forward().is_some(), !undone.is_empty());
                done.extend(undone.pop());
            }
            6 => assert!(timeline.push(0).is_err()),
            step => {
                timeline.push(step).unwrap();
                done.push(step);
                undone.clear();
            }
        }
        assert_eq!(timeline.now().0, done);
    }
}

#[test]
fn a_long_history_keeps_few_snapshots() {
    #[derive(Clone)]
    struct Counted(Rc<()>);
    impl Playable for Counted {
        type Step = ();

        fn play(&mut self, (): ()) -> Result<Report, Refusal> {
            Ok(Report::default())
        }
    }
    let mut timeline = Timeline::new(Counted(Rc::default()), vec![(); 60_000]);
    while timeline.forward().is_some() {}
    assert!(Rc::strong_count(&timeline.now().0) < 100);
}

/// Holds Right for 3.12 s of play at 400%, in frames of `frame` ms that each get to `most` events.
fn hold_right(frame: u64, most: usize) -> String {
    let mut session = Session::new(Duration::from_millis(100), KeyRepeat::RUN);
    session.speed = Speed::NORMAL.shifted(9);
    session.press(Direction::Right);
    session.follow(&Ok(Report::default()));
    let mut events = Vec::from_iter(session.due());
    for _ in 0..3120 / frame {
        session.pass(Duration::from_millis(frame));
        events.extend(std::iter::from_fn(|| session.due()).take(most));
        session.fall_behind();
    }
    Moves(events).to_string()
}

#[test]
fn the_frame_rate_changes_nothing_and_a_slow_machine_slows_moves_and_ticks_alike() {
    let fine = hold_right(1, usize::MAX);
    assert_eq!((fine.matches('R').count(), fine.matches('.').count()), (199, 124));
    assert_eq!(hold_right(390, usize::MAX), fine);
    assert_eq!(hold_right(390, 10), fine[..80]);
}

#[test]
fn a_search_runs_in_slices_with_no_thread_and_gives_the_same_result() {
    let (job, mut task) =
        Job::new(|progress| async move { generating(3, Difficulty::Medium, &progress).await });
    let (mut job, slices) = (Some(job), std::iter::from_fn(|| task().then_some(())).count());
    drop(task);
    assert!(slices > 10);
    assert_eq!(Job::finished(&mut job), Some(generate(3, Difficulty::Medium, &Watch::default())));
}
