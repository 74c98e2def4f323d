//! What the lab says of a step must be what the rules then do.

use crate::lab::scene;
use std::collections::BTreeMap;
use yellowline::lab::*;
use yellowline::random::Random;
use yellowline::rules::{Direction, Event, Grid, Kind, Line, Pos, Tile};

fn lesson_for(simulation: &Simulation, pointed: Option<Pos>) -> Lesson {
    LessonPlayer::default().lesson(simulation, pointed).unwrap()
}

fn full_explanation(lesson: &Lesson) -> Explanation {
    lesson.explanation(lesson.parts() - 1)
}

fn alone(kind: Kind, grid: Grid, start: Pos, prey: Pos) -> Simulation {
    let (grid, starts, kinds) = (grid.into(), [start].into(), [kind].into());
    Simulation::new(Scene { grid, starts, prey, kinds, explained: Some(kind), ..scene("against") })
}

/// Calls `check` for many ticks on random boards, with the lesson before the tick, the simulation
/// after it, and the predator's tile before it. A quarter of each board is wall, and the prey moves
/// at random before each tick.
fn for_random_ticks(kind: Kind, check: impl Fn(Lesson, &Simulation, Pos)) {
    let mut random = Random::new(3, 0);
    for _ in 0..150 {
        let (mut grid, start, prey) = (Grid::new(11, 9), Pos::new(1, 7), Pos::new(8, 2));
        let walls = grid.places().filter(|&it| random.below(4) == 0 && it != start && it != prey);
        walls.for_each(|it| grid.set(it, Tile::Wall));
        let mut simulation = alone(kind, grid, start, prey);
        for _ in 0..10 {
            _ = simulation.play(Event::Move(random.pick(&Direction::ALL)));
            if simulation.board().is_caught() {
                break;
            }
            let lesson = lesson_for(&simulation, None);
            assert!((0..lesson.parts()).all(|part| !lesson.explanation(part).sentence.is_empty()));
            let before = simulation.board().predators()[0].at();
            _ = simulation.play(Event::Tick);
            check(lesson, &simulation, before);
        }
    }
}

fn predator_tile(simulation: &Simulation) -> Pos {
    simulation.board().predators()[0].at()
}

/// Runs one line of the listing, and tells whether the lines indented below it are to run.
fn run_python(line: &str, names: &mut BTreeMap<String, i64>) -> bool {
    let value = |word: &str| match word.strip_prefix('-') {
        Some(name) => -names[name],
        None => word.parse().unwrap_or_else(|_| names[word]),
    };
    let (name, new) = match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["for", "_", "in", "range(n):"] => return true,
        ["if", name, ">=", limit] => return value(name) >= value(limit.trim_end_matches(':')),
        [name, "=", word] => (name, value(word)),
        [name, sign @ ("+=" | "-="), ref factors @ ..] => {
            let product: i64 =
                factors.iter().filter(|it| **it != "*").map(|it| value(it)).product();
            (name, value(name) + if sign == "+=" { product } else { -product })
        }
        _ => panic!("{line:?} is not understood"),
    };
    names.insert(name.into(), new);
    true
}

#[test]
fn the_listing_run_as_python_draws_the_line_and_lights_the_lines_that_run() {
    let (grid, from) = (Grid::new(19, 19), Pos::new(9, 9));
    for to in grid.places().filter(|&to| to != from) {
        let (mut simulation, mut line) =
            (alone(Kind::Line, grid.clone(), from, to), Line::new(from, to));
        let (dx, dy) = ((to.x - from.x).abs(), (to.y - from.y).abs());
        let given = [("x", from.x), ("y", from.y), ("n", dx.max(dy)), ("m", dx.min(dy))];
        let mut names = given.map(|(name, value)| (name.to_owned(), i64::from(value))).into();
        for (number, tile) in line.clone().enumerate() {
            let lesson = lesson_for(&simulation, None);
            let mut has_run = Vec::new();
            for (index, it) in full_explanation(&lesson).rows.iter().enumerate().skip(number.min(1))
            {
                has_run.push(index);
                if !run_python(&it.operation, &mut names) {
                    break;
                }
            }
            line.next();
            let found = ["x", "y", "E"].map(|name| names[name]);
            assert_eq!(found, [tile.x.into(), tile.y.into(), line.error()], "toward {to}");
            let lit = |part| {
                lesson.explanation(part).rows.iter().position(|it| it.style == RowStyle::Current)
            };
            assert_eq!((0..lesson.parts()).flat_map(lit).collect::<Vec<_>>(), has_run);
            simulation.play(Event::Tick).unwrap();
        }
    }
}

#[test]
fn simple_takes_the_try_that_is_shown_as_taken() {
    for_random_ticks(Kind::Simple, |lesson, simulation, before| {
        let Lesson::Simple(simple) = lesson else { panic!() };
        let last = simple.tried().last().unwrap();
        assert_eq!(
            predator_tile(simulation),
            if last.rejection.is_none() { last.to } else { before }
        );
    });
}

#[test]
fn the_scene_of_three_tries_takes_each_of_them() {
    let (mut simulation, mut parts) = (Simulation::new(scene("Three")), Vec::new());
    while !simulation.is_over() {
        parts.push(lesson_for(&simulation, None).parts());
        _ = simulation.play(Event::Tick);
    }
    assert!(
        simulation.board().is_caught() && [1, 2, 3].iter().all(|it| parts.contains(it)),
        "{parts:?}"
    );
}

#[test]
fn the_tracker_takes_the_way_that_the_stated_tie_rule_picks() {
    for_random_ticks(Kind::Tracker, |lesson, simulation, before| {
        let Lesson::Tracker(tracker) = lesson else { panic!() };
        let prey = simulation.board().prey();
        let best =
            tracker.nearer_neighbours.iter().min_by_key(|&&way| (way.squared_distance(prey), way));
        assert_eq!(
            (tracker.chosen.as_ref(), predator_tile(simulation)),
            (best, *best.unwrap_or(&before))
        );
        assert_eq!(tracker.route().count(), tracker.steps.unwrap_or(0) as usize);
    });
}

#[test]
fn the_distances_go_round_the_wall() {
    let Lesson::Tracker(tracker) = lesson_for(&Simulation::new(scene("wall")), None) else {
        panic!()
    };
    let row: Vec<_> = (3..12).map(|x| tracker.distance(Pos::new(x, 4))).collect();
    let [a, b, c] = [[Some(8), Some(8), None], [4, 3, 2].map(Some), [1, 0, 1].map(Some)];
    assert_eq!(row, [a, b, c].concat());
}

#[test]
fn the_interceptor_aims_at_the_first_look_that_is_in_time_or_at_the_last_before_a_wall() {
    for_random_ticks(Kind::Interceptor, |lesson, simulation, before| {
        let Lesson::Interceptor(InterceptorLesson { candidates, from }) = lesson else { panic!() };
        let Some((last, earlier)) = candidates.split_last() else { return };
        let beyond = last.tile + simulation.comparison().heading.offset();
        assert!(earlier.iter().all(|look| !look.is_in_time()));
        assert!(last.is_in_time() || simulation.scene.grid.get(beyond) == Tile::Wall);
        let mut path = Line::new(from, last.tile).chain([before]);
        assert!(before == last.tile || path.any(|it| it == predator_tile(simulation)));
    });
}

#[test]
fn the_charger_locks_and_dashes_as_its_lane_shows() {
    for_random_ticks(Kind::Charger, |lesson, simulation, before| {
        let Lesson::Charger(charger) = lesson else { panic!() };
        let end = charger.prey_on().unwrap_or(charger.lane.len());
        let place = if charger.count == 1 { charger.lane[end - 1] } else { before };
        let count = match charger.count {
            0 => charger.prey_on().map(|_| 3),
            count => Some(count - 1).filter(|&it| it > 0),
        };
        assert_eq!(
            (predator_tile(simulation), simulation.board().predators()[0].wind_up()),
            (place, count)
        );
    });
}
