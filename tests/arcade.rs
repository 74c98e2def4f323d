//! Arenas, runs and replays, through the library.

use serde_json::{Value, json};
use std::collections::{BTreeSet, HashSet};
use yellowline::arcade::{Phase, Replay, Run, arena, points};
use yellowline::level::{Level, Moves, picture};
use yellowline::random::Random;
use yellowline::rules::{Direction, Event, Fate, Kind, Pos, Refusal, Tile, Walk};

/// Checks many arenas, extreme seeds and rounds among them, and shows the one that fails.
fn assert_of_arenas(holds: impl Fn(u32, &Level) -> bool) {
    for seed in (0..100).chain([u64::MAX]) {
        for round in (1..=14).chain([20, 1000, u32::MAX]) {
            let level = arena(seed, round);
            assert!(holds(round, &level), "seed {seed}, round {round}:\n{level}");
        }
    }
}

fn kinds(level: &Level) -> BTreeSet<Kind> {
    level.setup.spawns().iter().map(|spawn| spawn.kind).collect()
}

fn has(level: &Level, tile: Tile) -> bool {
    level.setup.grid().count(tile) > 0
}

fn read(replay: Value) -> serde_json::Result<Replay> {
    serde_json::from_value(replay)
}

/// A run whose first arena is `level`, or has those rows.
fn run_on(level: impl serde::Serialize) -> Run {
    Run::replaying(&read(json!({"seed": 1, "attempts": [{"level": level, "moves": ""}]})).unwrap())
}

fn play(run: &mut Run, moves: &str) {
    for event in moves.parse::<Moves>().unwrap().0 {
        run.apply(event).unwrap();
    }
}

fn wait_for_capture(run: &mut Run) {
    for _ in 0..200 {
        _ = run.apply(Event::Tick);
    }
}

fn watch(replay: &Replay) -> Run {
    let mut run = Run::replaying(replay);
    for attempt in replay.attempts() {
        run.proceed();
        attempt.moves.0.iter().for_each(|&event| _ = run.apply(event));
    }
    run
}

fn step_to_nearest_berry(run: &Run) -> Event {
    let board = run.game().board();
    let grid = board.terrain().grid();
    let left = grid.find(Tile::Berry).filter(|&pos| board.terrain().get(pos) == Tile::Berry);
    let walk = Walk::new(grid, left, Tile::is_walkable);
    let distance = |way: &Direction| walk.to(board.prey() + way.offset()).unwrap_or(u32::MAX);
    Event::Move(Direction::ALL.into_iter().min_by_key(distance).unwrap())
}

#[test]
fn arenas_fit_the_window_and_introduce_themselves() {
    assert_of_arenas(|_, level| {
        let grid = level.setup.grid();
        let tip = level.tip.as_str().chars().count();
        grid.width() <= 40
            && grid.height() <= 28
            && (1..=90).contains(&tip)
            && !level.name.is_empty()
    });
}

#[test]
fn every_berry_and_every_tile_of_floor_is_reachable() {
    assert_of_arenas(|_, level| {
        let grid = level.setup.grid();
        let walk = Walk::new(grid, [level.setup.prey()], Tile::is_walkable);
        let mut ground = grid.places().filter(|&pos| grid.get(pos).is_walkable());
        grid.count(Tile::Berry) >= 16 && ground.all(|pos| walk.to(pos).is_some())
    });
}

#[test]
fn no_gap_is_one_tile_wide() {
    assert_of_arenas(|_, level| {
        let open = |pos| level.setup.grid().get(pos).is_walkable();
        let roomy = |pos, side| open(pos + side) || open(pos - side);
        let mut ground = level.setup.grid().places().filter(|&pos| open(pos));
        ground.all(|pos| roomy(pos, Pos::new(1, 0)) && roomy(pos, Pos::new(0, 1)))
    });
}

#[test]
fn arenas_look_the_same_upside_down() {
    assert_of_arenas(|_, level| {
        let grid = level.setup.grid();
        let last = Pos::new(grid.width() - 1, grid.height() - 1);
        grid.places().all(|pos| grid.get(pos) == grid.get(last - pos))
    });
}

#[test]
fn no_predator_starts_close() {
    assert_of_arenas(|_, Level { setup, .. }| {
        setup.spawns().iter().map(|spawn| spawn.at.reach(setup.prey())).min() >= Some(15)
    });
}

#[test]
fn walls_come_with_a_tracker() {
    assert_of_arenas(|round, level| {
        let walled = has(level, Tile::Wall);
        walled == (round >= 4) && (!walled || kinds(level).contains(&Kind::Tracker))
    });
}

#[test]
fn round_one_is_an_open_field_with_a_trail_on_each_edge() {
    for seed in 0..100 {
        let level = arena(seed, 1);
        let grid = level.setup.grid();
        let edge = |berry: Pos| {
            Direction::ALL.into_iter().find(|way| !grid.contains(berry + way.offset()))
        };
        let edges: BTreeSet<_> = grid.find(Tile::Berry).map(edge).collect();
        assert_eq!(edges, Direction::ALL.map(Some).into(), "{level}");
        assert_eq!((level.setup.spawns().len(), kinds(&level)), (1, [Kind::Line].into()));
        assert!(!has(&level, Tile::Wall) && !has(&level, Tile::Pit), "{level}");
    }
}

#[test]
fn new_things_come_one_at_a_time_and_are_named() {
    for seed in 0..20 {
        let mut met = BTreeSet::from([Kind::Line.to_string()]);
        for level in (2..=6).map(|round| arena(seed, round)) {
            let tiles = [(Tile::Pit, "pit"), (Tile::Wall, "wall")].into_iter();
            let tiles = tiles.filter(|&(tile, _)| has(&level, tile)).map(|(_, name)| name.into());
            let things = kinds(&level).into_iter().map(|kind| kind.to_string()).chain(tiles);
            let new: Vec<String> = things.filter(|thing| met.insert(thing.clone())).collect();
            assert_eq!(new.len(), 1, "{level}");
            assert!(level.tip.as_str().to_lowercase().contains(&new[0]), "{level}");
        }
    }
}

#[test]
fn a_run_plays_every_walled_layout_before_it_repeats_one() {
    for seed in 0..20 {
        let names: HashSet<_> = (4..=12).map(|round| arena(seed, round).name.to_string()).collect();
        assert_eq!(names.len(), 9);
    }
}

#[test]
fn seeds_give_different_arenas() {
    let texts: HashSet<_> = (0..100).map(|seed| arena(seed, 4).to_string()).collect();
    assert_eq!(texts.len(), 100);
}

#[test]
fn waiting_at_the_start_loses_a_life_and_earns_nothing() {
    for (seed, round) in (0..100).flat_map(|seed| (1..=15).map(move |round| (seed, round))) {
        let mut run = run_on(arena(seed, round));
        wait_for_capture(&mut run);
        assert_eq!((run.phase(), run.score()), (Phase::Caught, 0), "{}", run.level());
    }
}

#[test]
fn a_seed_gives_what_it_always_gave() {
    let expected = "\
name: Twin Halls
tip: The simple predator comes straight at you, and slides along walls.
tick: 180
..*.*.*.*.*.*...#####...*.*.*.*.*.*..
................#####................
..........L.....#####.......T........
................#####................
.....................................
.....................................
....O...........................O....
...............*.....*...............
*...................................*
...............*.....*...............
*......###.................###......*
.......###.....*.....*.....###.......
*......###.................###......*
.......###.....*.....*.....###.......
*......###.................###......*
...............*.....*...............
*..................S................*
...............*.....*...............
....O...........................O....
.....................................
.....................................
................#####................
................#####................
................#####................
@.*.*.*.*.*.*...#####...*.*.*.*.*.*..
";
    assert_eq!(arena(7, 5).to_string(), expected);
}

#[test]
fn clearing_scores_the_berries_and_what_is_left_of_the_bonus() {
    let mut run = run_on(["@*.*"]);
    play(&mut run, "R...R");
    assert_eq!((run.score(), run.bonus()), (10, 988));
    play(&mut run, "R");
    assert_eq!((run.phase(), run.score()), (Phase::Cleared, 20 + 988));

    run.proceed();
    assert_eq!((run.phase(), run.round(), run.lives(), run.bonus()), (Phase::Playing, 2, 3, 1000));
    assert_eq!(run.level(), &arena(run.seed(), 2));
}

#[test]
fn hiding_only_runs_the_bonus_down() {
    let mut run = run_on(["*@#L"]);
    play(&mut run, &".".repeat(1000));
    assert_eq!((run.score(), run.bonus()), (0, 0));
}

#[test]
fn a_pit_is_worth_more_than_both_predators_of_a_crash() {
    let (mut pit, mut crash) = (run_on(["*@.OL"]), run_on(["....S", "*@...", "....S"]));
    play(&mut pit, ".");
    play(&mut crash, ".");
    assert_eq!((pit.score(), crash.score()), (points(Fate::Pit), 2 * points(Fate::Crash)));
    assert!(pit.score() > crash.score());
}

#[test]
fn a_capture_costs_a_life_and_some_bonus_but_undoes_nothing() {
    let mut run = run_on(["LO..@*...S*"]);
    play(&mut run, "R....");
    let score = 10 + points(Fate::Pit);
    assert_eq!((run.phase(), run.lives(), run.score()), (Phase::Caught, 2, score));

    run.proceed();
    assert_eq!(picture(run.game().board()), "....@....S*\n");
    assert_eq!((run.round(), run.lives(), run.score()), (1, 2, score));
    assert_eq!(run.bonus(), 1000 - 4 * 4 - 200);
}

#[test]
fn the_third_capture_ends_the_run() {
    let mut run = Run::new(3);
    for expected in [(Phase::Caught, 2), (Phase::Caught, 1), (Phase::Over, 0), (Phase::Over, 0)] {
        run.proceed();
        wait_for_capture(&mut run);
        assert_eq!((run.phase(), run.lives()), expected);
    }
    assert_eq!(run.apply(Event::Tick), Err(Refusal::Over));
    assert_eq!(run.replay().attempts().len(), 3);
}

#[test]
fn refused_events_and_an_early_proceed_change_nothing() {
    let mut run = run_on(["@.*"]);
    play(&mut run, "R");
    let before = run.replay().clone();
    assert_eq!(run.apply(Event::Move(Direction::Up)), Err(Refusal::Wall));
    run.proceed();
    assert_eq!(run.replay(), &before);
}

#[test]
fn a_replay_through_json_gives_the_same_run() {
    let standing = |run: &Run| (run.round(), run.lives(), run.score(), run.bonus(), run.phase());
    let mut farthest = 0;
    for seed in 0..10 {
        let (mut run, mut random) = (Run::new(seed), Random::new(seed, 0));
        while run.phase() != Phase::Over {
            run.proceed();
            let event =
                if random.below(10) == 0 { Event::Tick } else { step_to_nearest_berry(&run) };
            run.apply(event).unwrap();
            if run.phase() != Phase::Playing || random.below(200) == 0 {
                let text = serde_json::to_string(run.replay()).unwrap();
                let again = watch(&serde_json::from_str(&text).unwrap());
                assert_eq!(standing(&again), standing(&run));
                assert_eq!((again.game(), again.replay()), (run.game(), run.replay()));
            }
        }
        farthest = farthest.max(run.round());
    }
    assert!(farthest >= 5, "the runs should reach walled arenas");
}

#[test]
fn a_replay_takes_its_arenas_from_the_file_and_not_from_the_seed() {
    let attempts = json!([{"level": ["@*"], "moves": "R"}, {"level": ["**@"], "moves": "L"}]);
    let run = watch(&read(json!({"seed": 1, "attempts": attempts})).unwrap());
    assert_eq!((run.round(), picture(run.game().board()).as_str()), (2, "*@.\n"));
}

#[test]
fn a_damaged_replay_is_refused() {
    let sound = json!({"level": ["@*"], "moves": "R"});
    for damaged in [
        json!({"seed": 1, "attempts": []}),
        json!({"seed": -1, "attempts": [sound]}),
        json!({"seed": 1, "attempts": [sound], "score": 9}),
        json!({"seed": 1, "attempts": [{"level": ["..*"], "moves": ""}]}),
        json!({"seed": 1, "attempts": [{"level": ["@*"], "moves": "X"}]}),
    ] {
        assert!(read(damaged.clone()).is_err(), "{damaged}");
    }
}

#[test]
fn moves_and_attempts_past_the_end_are_harmless() {
    let attempts = vec![json!({"level": ["@L*"], "moves": "UU...RRRR"}); 9];
    let run = watch(&read(json!({"seed": u64::MAX, "attempts": attempts})).unwrap());
    assert_eq!((run.phase(), run.lives(), run.score()), (Phase::Over, 0, 0));
}
