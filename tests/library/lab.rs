//! The statistics of the Lab's built-in scenes. The expected values are worked out from the
//! geometry, in the comments, and not by the code.

use yellowline::lab::*;
use yellowline::play::Playable;
use yellowline::rules::{Direction, Event, Grid, Kind, Pos};

pub fn scene(name: &str) -> Scene {
    Scene::BUILT_IN
        .map(|make| make())
        .into_iter()
        .find(|scene| scene.name.as_str().contains(name))
        .unwrap()
}

fn run(scene: &Scene, ticks: usize) -> Comparison {
    let mut comparison = Comparison::new(scene);
    for _ in 0..ticks {
        let step = scene.runner.steer(comparison.chase.board(), comparison.heading);
        for event in step.map(Event::Move).into_iter().chain([Event::Tick]) {
            comparison.play(event).unwrap();
        }
    }
    comparison
}

fn statistics(trace: &Trace) -> (Option<u32>, u32, Option<u32>) {
    (trace.caught_on, trace.turns, trace.rebuilds)
}

#[test]
fn line_and_simple_differ_only_in_straightness() {
    // 14 across and 6 up. The line's 6 diagonal steps each stand alone between straight ones: 12
    // turns. Its drifts are multiples of 1/7, at most 3/7, which the slope shortens by 14/length.
    // Simple goes 6 diagonally and then turns once, at a distance of (14*6 - 6*6) / length.
    let length = 14.0_f32.hypot(6.0);
    let [line, simple] = &run(&scene("against simple"), 30).traces[..] else { panic!() };
    assert_eq!(
        (statistics(line), statistics(simple)),
        ((Some(14), 12, Some(0)), (Some(14), 1, None))
    );
    assert!((line.off_line() - 3.0 / 7.0 * 14.0 / length).abs() < 1e-5);
    assert!((simple.off_line() - 48.0 / length).abs() < 1e-5);
}

#[test]
fn the_classic_demo_is_caught_on_tick_70() {
    // Three side steps, each a turn out and a turn back.
    assert_eq!(run(&scene("classic"), 69).finished_on(), None);
    assert_eq!(statistics(&run(&scene("classic"), 80).traces[0]), (Some(70), 6, Some(0)));
}

#[test]
fn all_octants_take_the_same_time() {
    let comparison = run(&scene("octants"), 7);
    assert_eq!((comparison.traces.len(), comparison.finished_on()), (8, Some(7)));
}

#[test]
fn at_the_wall_the_line_stops_simple_slides_and_the_detour_costs_the_tracker_four_ticks() {
    let comparison = run(&scene("wall"), 40);
    let places: Vec<Pos> = comparison.chase.board().predators().iter().map(|it| it.at()).collect();
    assert_eq!(places, [Pos::new(4, 7), Pos::new(4, 4), Pos::new(10, 4)]);
    // From (2,8) it is 7 steps up to the wall's end at (5,1), and 5 on; straight across it is 8.
    let open = Scene { grid: Grid::new(12, 10).into(), ..scene("wall") };
    let ticks = [comparison, run(&open, 40)].map(|it| it.traces[2].caught_on);
    assert_eq!(ticks, [Some(12), Some(8)]);
    assert!(open.caption.as_str().contains("12 ticks in place of 8"));
}

#[test]
fn the_interceptor_heads_off_a_runner_that_the_line_only_trails() {
    // It has 8 rows to climb, so it cannot be sooner; the prey has moved 8 times by then.
    let [line, interceptor] = &run(&scene("runner"), 14).traces[..] else { panic!() };
    assert_eq!((interceptor.caught_on, interceptor.rebuilds), (Some(8), Some(8)));
    assert_eq!((line.caught_on, line.rebuilds), (None, Some(14)));
}

#[test]
fn an_interceptor_that_uses_up_its_path_rebuilds_it() {
    let scene = Scene { kinds: [Kind::Interceptor].into(), ..scene("against simple") };
    let mut comparison = Comparison::new(&scene);
    comparison.play(Event::Move(Direction::Up)).unwrap();
    (0..40).for_each(|_| _ = comparison.play(Event::Tick));
    // 14 steps to (15,0), where the prey's course ends, and 1 back down to the prey.
    assert_eq!(
        (comparison.traces[0].caught_on, comparison.traces[0].rebuilds),
        (Some(15), Some(2))
    );
}

#[test]
fn the_inspector_shows_the_next_step_or_the_hovered_one() {
    // E starts at -14 and gains 12: -2, then 10, of which 28 comes off.
    let comparison = run(&scene("against simple"), 1);
    let next = LineLesson::of(&comparison, None, false).unwrap();
    assert_eq!(
        (next.number, next.step.before, next.error_after_adding(), next.error_after_step()),
        (2, -2, 10, -18)
    );
    assert_eq!((next.step.tile, next.straight_on), (Pos::new(3, 7), Pos::new(3, 8)));
    assert!(next.sentence().contains("6/7 of a tile: half or more"));
    assert_eq!(LineLesson::of(&comparison, Some(Pos::new(15, 2)), false).unwrap().number, 14);
}

#[test]
fn a_runner_in_laps_goes_round_the_border() {
    let scene = Scene { runner: Runner::Laps, prey: Pos::new(0, 0), ..scene("against simple") };
    assert_eq!(run(&scene, 16 + 10).chase.board().prey(), Pos::new(16, 10));
    assert_eq!(run(&scene, 2 * (16 + 10)).chase.board().prey(), Pos::new(0, 0));
}

#[test]
fn a_charger_leaves_its_whole_dash_as_a_trail_and_counts_only_new_locks() {
    // It locks on tick 1 and dashes on tick 4, over the 9 columns to the prey.
    let scene = Scene { kinds: [Kind::Charger].into(), ..scene("locked line") };
    let hit = &run(&scene, 4).traces[0];
    assert_eq!((hit.caught_on, hit.trail.len(), hit.rebuilds), (Some(4), 10, Some(0)));
    let mut dodged = run(&scene, 1);
    dodged.play(Event::Move(Direction::Up)).unwrap();
    (0..7).for_each(|_| _ = dodged.play(Event::Tick));
    assert_eq!((dodged.traces[0].caught_on, dodged.traces[0].rebuilds), (Some(8), Some(1)));
}
