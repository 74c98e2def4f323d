//! Key repeat, and how its steps are merged with ticks.

use std::time::Duration;
use yellowline::controls::{KeyRepeat, Scheduler};
use yellowline::level::Moves;
use yellowline::rules::Event;

/// Plays `script` in frames of `frame` ms, up to `end`. `100+R` presses Right at 100 ms, and
/// `200-R` lets it go.
fn play(script: &str, end: u64, frame: usize, tick: Option<u64>) -> String {
    let mut keys = script.split_whitespace().map(|word| word.split_at(word.len() - 2)).peekable();
    let mut scheduler = Scheduler::new(KeyRepeat::RUN);
    let mut events = Vec::new();
    for millis in (0..=end).step_by(frame) {
        let now = Duration::from_millis(millis);
        while let Some((_, key)) = keys.next_if(|(at, _)| at.parse::<u64>().unwrap() <= millis) {
            let [Event::Move(direction)] = crate::events(&key[1..])[..] else { panic!("{key}") };
            if key.starts_with('-') {
                scheduler.keys.release(direction, now);
            } else if scheduler.keys.press(direction, now) {
                events.push(Event::Move(direction));
            }
        }
        events.extend(std::iter::from_fn(|| scheduler.next(now, tick.map(Duration::from_millis))));
    }
    Moves(events).to_string()
}

fn steps(script: &str) -> String {
    play(script, 3000, 10, None)
}

#[test]
fn taps_inside_one_frame_all_count_in_order() {
    assert_eq!(steps("0+U 0-U 0+L 0-L 0+U 0-U"), "ULU");
}

#[test]
fn a_held_key_runs_after_150_ms_at_60_ms_and_stops_at_once() {
    assert_eq!(steps("0+R 150-R"), "R");
    assert_eq!(steps("0+R 160-R"), "RR");
    assert_eq!(steps("0+R 2000-R").len(), 32);
}

#[test]
fn a_run_carries_over_a_short_gap_or_an_overlap() {
    assert_eq!(steps("0+R 220-R 320+D 450-D"), "RRRDDD");
    assert_eq!(steps("0+R 220-R 330+D 460-D"), "RRRD");
    assert_eq!(steps("0+R 220+D 240-R 350-D"), "RRRDDD");
}

#[test]
fn quick_taps_never_become_a_run() {
    assert_eq!(steps("0+R 90-R 100+D 190-D 200+R 290-R"), "RDR");
}

#[test]
fn a_tap_across_a_run_shifts_one_lane() {
    assert_eq!(steps("0+R 220+D 330-D 410-R"), "RRRDRRR");
}

#[test]
fn two_held_keys_run_diagonally() {
    assert_eq!(steps("0+R 0+D 400-R 400-D"), "RDRDRDR");
}

#[test]
fn of_two_opposite_keys_the_newer_wins() {
    assert_eq!(steps("0+R 220+L 350-L 410-R"), "RRRLLLR");
}

#[test]
fn a_second_key_for_one_direction_adds_no_speed() {
    assert_eq!(steps("0+R 50+R 300-R 600-R"), steps("0+R 600-R"));
}

#[test]
fn the_frame_rate_changes_neither_the_ticks_nor_their_order_among_moves() {
    let fine = play("0+R", 1200, 1, Some(100));
    assert_eq!(fine.matches('.').count(), 12);
    for frame in [16, 50, 240] {
        assert_eq!(play("0+R", 1200, frame, Some(100)), fine);
    }
}
