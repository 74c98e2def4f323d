//! The arcade, played by the bots of `benches/fairness` and on small arenas that the tests write
//! out.

mod fuzz;
mod pinned;

#[path = "../../benches/fairness"]
mod fairness {
    pub mod bot;
    pub mod hand;
    pub mod measure;
    pub mod mindless;
    pub mod player;
    pub mod threats;
}

use fairness::bot::{Bot, Style};
use fairness::hand::Limits;
use fairness::measure::{Measured, measure};
use fairness::mindless::{KeyLoop, Lapper};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::sync::LazyLock;
use std::time::Duration;
use yellowline::arcade::{ArenaState, DroppedBerry, Phase, Replay, Run, RunEvent, seed_of_day};
use yellowline::level::{Moves, board_text};
use yellowline::play::{Playback, Recording, Session};
use yellowline::random::Random;
use yellowline::rules::{Direction, DistanceMap, Ending, Event, Fate, Kind, Pos, Refusal, Tile};

const SEEDS: std::ops::Range<u64> = 500..508;

static TRAP_SETTER_RUNS: LazyLock<Vec<Measured>> =
    LazyLock::new(|| bots(Style::Traps, Limits::GOOD));

fn bots(style: Style, limits: Limits) -> Vec<Measured> {
    let play = |seed| {
        let mut random = Random::new(seed, 1);
        measure(seed, || Bot::new(style, limits, &mut random))
    };
    SEEDS.map(play).collect()
}

fn total_score(runs: &[Measured]) -> u32 {
    runs.iter().map(|it| it.run.score()).sum()
}

fn events(text: &str) -> Vec<Event> {
    text.parse::<Moves>().unwrap().0
}

fn read(replay: Value) -> serde_json::Result<Replay> {
    serde_json::from_value(replay)
}

/// A run on `rows`, which are separated by spaces, with these waves and no others.
fn run_on(rows: &str, waves: &[&str]) -> Run {
    let attempt = json!({"level": Vec::from_iter(rows.split(' ')), "waves": waves, "moves": ""});
    Run::replaying(&read(json!({"seed": 1, "attempts": [attempt]})).unwrap())
}

fn run_events_of(run: &mut Run, moves: &str) -> Vec<RunEvent> {
    let run_events = |event| {
        run.apply(event).unwrap();
        run.run_events().to_vec()
    };
    events(moves).into_iter().flat_map(run_events).collect()
}

fn points(run_events: &[RunEvent]) -> Vec<u32> {
    let pay = |run_event: &RunEvent| {
        if let RunEvent::Destroyed(it) = run_event { Some(it.points) } else { None }
    };
    run_events.iter().filter_map(pay).collect()
}

/// The run at the end of `recording`.
fn play_to_end(recording: Recording) -> Run {
    let mut playback = Playback::load(recording);
    while playback.forward().is_some() {}
    playback.now().run().unwrap().clone()
}

/// Plays the trap-setting bot's runs again from their seeds, and calls `visit` after every event.
fn visit_every_position(mut visit: impl FnMut(&Run)) {
    for played in TRAP_SETTER_RUNS.iter() {
        let mut run = Run::new(played.run.seed());
        for attempt in played.run.replay().attempts() {
            visit(&run);
            for &event in &attempt.moves.0 {
                run.apply(event).unwrap();
                visit(&run);
            }
            run.proceed();
        }
        assert_eq!(run.replay(), played.run.replay());
    }
}

#[test]
fn a_chain_doubles_and_a_kill_while_moving_pays_little() {
    let arena = "....... .O...O. ...@... ...O... .......";
    let (mut stands, mut runs) =
        (run_on(arena, &["0 400 L0,0 L6,0 L3,4"]), run_on(arena, &["0 400 L0,0"]));
    let run_events = run_events_of(&mut stands, "....");
    assert_eq!((points(&run_events), stands.score()), (vec![50, 100, 200], 350));
    // Only the third fell right beside the prey.
    assert_eq!(run_events.last(), Some(&RunEvent::NearMiss { at: Pos::new(3, 3), multiplier: 2 }));
    assert_eq!((stands.arena().chain(), stands.arena().berries().len()), (3, 3));
    let eaten = RunEvent::BerryEaten { at: Pos::new(3, 3), multiplier: 3 };
    assert_eq!((run_events_of(&mut stands, "D"), stands.arena().chain()), (vec![eaten], 0));

    assert_eq!(points(&run_events_of(&mut runs, "...L.")), [10]);
    assert_eq!(runs.arena().berries(), []);
}

#[test]
fn a_berry_fades_and_then_its_pit_opens_with_the_next_wave() {
    let mut run = run_on(".O..@", &["0 400 L0,0", "18 400 L0,0"]);
    let at = Pos::new(1, 0);
    run_events_of(&mut run, "....");
    assert_eq!(
        run.arena().berries(),
        [DroppedBerry { at, ticks_left: DroppedBerry::LIFETIME_TICKS }]
    );
    assert_eq!(
        run_events_of(&mut run, &".".repeat(14)),
        [RunEvent::BerryFaded { at }, RunEvent::WaveAnnounced]
    );
    assert_eq!(run.arena().incoming().unwrap().pits, [at]);
    assert_eq!(run.arena().plans()[0].ending, Some(Ending::Lost(Fate::Pit)));
    let arrived = RunEvent::Arrived { id: 1, kind: Kind::Line, at: Pos::new(0, 0) };
    assert_eq!(run_events_of(&mut run, "....")[..2], [RunEvent::PitReopened { at }, arrived]);
}

#[test]
fn no_pit_opens_under_the_prey_and_a_capture_halves_the_multiplier() {
    let mut run = run_on("..O@", &["0 400 L0,0", "6 400 L0,0"]);
    run_events_of(&mut run, ".....L.");
    assert_eq!(run.arena().multiplier(), 3);
    run_events_of(&mut run, ".....");
    assert_eq!(run.game().board().terrain().get(Pos::new(2, 0)), Tile::Floor);
    assert_eq!((run.phase(), run.lives(), run.arena().multiplier()), (Phase::Caught, 2, 2));
}

#[test]
fn a_dash_that_passes_beside_the_prey_is_one_near_miss() {
    let mut run = run_on("...@... .......", &["0 400 C0,0"]);
    run_events_of(&mut run, "....D..");
    assert_eq!(
        run_events_of(&mut run, "."),
        [RunEvent::NearMiss { at: Pos::new(2, 0), multiplier: 2 }]
    );
}

#[test]
fn standing_still_does_what_the_forecast_and_the_dots_say() {
    let (mut traps, mut visits) = (0, 0);
    visit_every_position(|run| {
        visits += 1;
        if run.phase() != Phase::Playing || visits % 5 != 0 {
            return;
        }
        let (stand, plans, mut later) =
            (run.arena().forecast_standing_still(), run.arena().plans(), run.clone());
        let (mut kills, mut ticks) = (Vec::new(), 0);
        while let Ok(report) = later.apply(Event::Tick) {
            ticks += 1;
            for run_event in later.run_events() {
                if let RunEvent::Destroyed(kill) = *run_event {
                    kills.push(kill);
                }
            }
            let has_waited = !later.run_events().contains(&RunEvent::WaveAnnounced);
            if !(report.predators_moved() || later.arena().incoming().is_some() && has_waited) {
                break;
            }
        }
        assert_eq!((&kills, stand.points()), (&stand.kills, later.score() - run.score()));
        assert_eq!(stand.capture, (later.phase() != Phase::Playing).then_some(ticks));
        for plan in plans.iter().filter(|plan| plan.kind != Kind::Charger) {
            let kill = kills.iter().find(|kill| kill.id == plan.id);
            let ending = (plan.ending, plan.end());
            assert!(kill.is_none_or(|it| ending == (Some(Ending::Lost(it.fate)), it.at)));
        }
        traps += usize::from(stand.is_trap());
    });
    assert!(traps > 100);
}

#[test]
fn the_kills_add_up_to_the_score_and_no_id_comes_twice_in_a_game() {
    let (mut sum, mut ids, mut kinds) = (0, BTreeSet::new(), BTreeSet::new());
    visit_every_position(|run| {
        sum = if run.summary().ticks == 0 {
            0
        } else {
            sum + points(run.run_events()).iter().sum::<u32>()
        };
        assert_eq!(sum, run.score());
        for run_event in run.run_events() {
            if let RunEvent::Arrived { id, kind, at } = *run_event {
                assert!(ids.insert((run.seed(), run.replay().attempts().len(), id)));
                assert!(run.burrows().contains(&at));
                kinds.insert(kind);
            }
        }
    });
    assert_eq!(kinds, [Kind::Line, Kind::Simple, Kind::Interceptor, Kind::Charger].into());
}

#[test]
fn the_exit_opens_at_the_quota_and_leads_to_another_whole_arena() {
    let (mut names, mut lives_regained) = (BTreeSet::new(), 0);
    visit_every_position(|run| {
        assert!(!run.game().has_exit() || run.to_destroy() == 0);
        assert!(run.lives() <= Run::LIVES);
        lives_regained += usize::from(run.run_events().contains(&RunEvent::LifeRegained));
        if run.run_events().contains(&RunEvent::NewArena) {
            let (grid, prey) = (run.level().setup.grid(), run.level().setup.prey());
            let walk = DistanceMap::new(grid, [prey], Tile::is_walkable);
            assert!(grid.find(Tile::Floor).all(|at| walk.to(at).is_some()));
            assert_eq!(run.to_destroy(), run.quota());
            names.insert(run.level().name.to_string());
        }
    });
    assert!(names.len() == 4 && lives_regained > 0);
}

#[test]
fn a_marked_spot_is_a_trap_for_a_prey_that_walks_there() {
    let mut run = run_on("....... ...O... ......@", &["0 400 L0,1"]);
    let spots = run.arena().trap_spots();
    assert!(
        !run.arena().forecast_standing_still().is_trap()
            && spots.iter().all(|spot| spot.destroyed == 1)
    );
    let spot = spots.iter().find(|spot| spot.at == Pos::new(6, 1)).unwrap();
    run_events_of(&mut run, "U");
    assert_eq!((spot.steps, spot.points), (1, run.arena().forecast_standing_still().points()));
}

#[test]
fn every_run_opens_with_one_line_predator_that_must_be_answered_and_can_be() {
    for seed in 0..200 {
        let run = Run::new(seed);
        assert_eq!(run.arena().incoming().unwrap().spawns.len(), 1);
        assert!(
            run.arena().forecast_standing_still().capture.is_some()
                && !run.arena().trap_spots().is_empty(),
            "{seed}"
        );
    }
}

#[test]
fn danger_is_shown_in_time_and_never_far_off() {
    for runs in [&*TRAP_SETTER_RUNS, &bots(Style::Evades, Limits::CLUMSY)] {
        for measured in runs {
            assert!(measured.least_warning >= Duration::from_millis(500));
            assert!(measured.longest_lull < Duration::from_secs(3));
            assert!(measured.time > Duration::from_secs(30) && measured.captures.len() >= 3);
        }
    }
}

#[test]
fn traps_beat_evading_and_mindless_play_scores_little() {
    let best = total_score(&TRAP_SETTER_RUNS);
    assert!(best > 3 * total_score(&bots(Style::Evades, Limits::GOOD)));
    assert!(best < 3 * total_score(&bots(Style::Hurries, Limits::GOOD)));
    let laps = Vec::from_iter(SEEDS.map(|seed| measure(seed, || Lapper(Direction::Up))));
    assert!(total_score(&laps) < best / 100);
    let hiding = [("", ""), ("UUUUUULLLLLLLLLL", ""), ("LLLLLLL", "")];
    let loops = ["LR", "URDL", "U...D...", "UUUURRRRDDDDLLLL"].map(|cycle| ("", cycle));
    for (opening, cycle) in hiding.into_iter().chain(loops) {
        let play = |seed| measure(seed, || KeyLoop::new(&events(opening), &events(cycle)));
        assert!(total_score(&Vec::from_iter(SEEDS.map(play))) < best / 100, "{opening} {cycle}");
    }
}

/// The events of one second, in which `keys` is called every 4 ms. The run is not played.
fn one_second(mut keys: impl FnMut(&mut Session, usize)) -> String {
    let (mut session, mut played) = (Session::for_run(&Run::new(1)), Vec::new());
    session.toggle();
    for frame in 0..250 {
        keys(&mut session, frame);
        played.extend(std::iter::from_fn(|| session.due()));
        session.pass(Duration::from_millis(4));
    }
    Moves(played).to_string()
}

#[test]
fn mashing_keys_gains_nothing_and_no_tap_is_late_or_lost() {
    let tap = |session: &mut Session, direction| {
        assert!(!session.press(direction));
        session.release(direction);
    };
    assert_eq!(one_second(|session, _| tap(session, Direction::Up)), "UUU.UUU.UU");
    let held = one_second(|session, frame| _ = (frame == 0).then(|| session.press(Direction::Up)));
    assert_eq!(held, "UUU.UUU.UU");
    let two_quick_taps = one_second(|session, frame| match frame {
        99 => tap(session, Direction::Up),
        100 => tap(session, Direction::Left),
        _ => {}
    });
    assert_eq!(two_quick_taps, "U.L.");
}

#[test]
fn pausing_between_steps_gains_none() {
    let mut run = run_on("@......", &[]);
    run_events_of(&mut run, &"R".repeat(ArenaState::MAX_STEPS_PER_TICK as usize));
    assert_eq!(run.apply(Event::Move(Direction::Right)), Err(Refusal::Winded));
    run_events_of(&mut run, ".R");
    assert_eq!(board_text(run.game().board()), "....@..\n");
}

#[test]
fn only_a_trap_is_hurried_and_only_until_it_has_closed() {
    let ticks_in_two_seconds = |rows| {
        let mut run = run_on(rows, &["0 400 L0,0"]);
        let mut session = Session::for_run(&run);
        session.toggle();
        for frame in 0..=200 {
            session.sync_with_run(&run, frame >= 30);
            while let Some(event) = session.due() {
                session.follow(&run.apply(event));
                session.sync_with_run(&run, frame >= 30);
            }
            session.pass(Duration::from_millis(10));
        }
        run.summary().ticks
    };
    // The key goes down at 300 ms and brings a tick. The fall is 4 ticks later, at 700 ms.
    assert_eq!(ticks_in_two_seconds("..O.....@"), 5 + 3);
    assert_eq!(ticks_in_two_seconds("........@"), 5);
}

#[test]
fn a_saved_replay_plays_the_same_run_again_whatever_its_seed() {
    for played in TRAP_SETTER_RUNS.iter().map(|it| &it.run) {
        let mut saved = serde_json::to_value(played.replay()).unwrap();
        assert!(saved.to_string().len() < 16_000);
        saved["seed"] = json!(0);
        let again = play_to_end(Recording::Run(read(saved).unwrap()));
        assert_eq!(again.replay().attempts(), played.replay().attempts());
        assert_eq!((again.score(), again.summary()), (played.score(), played.summary()));
        assert_eq!((again.phase(), again.game()), (Phase::Over, played.game()));
    }
}

#[test]
fn the_best_moment_shows_the_best_chain_and_ends_with_it() {
    for played in TRAP_SETTER_RUNS.iter().map(|it| &it.run) {
        let best = played.summary().best_moment.unwrap();
        let recording = || Recording::BestMoment(played.replay().clone());
        let start = Playback::load(recording()).now().run().unwrap().score();
        let end = play_to_end(recording());
        assert_eq!(end.arena().chain(), best.chain);
        assert!(start < end.score() && !points(end.run_events()).is_empty());
    }
}

#[test]
fn a_replay_of_the_first_version_comes_back_unchanged_and_plays_without_a_score() {
    let text = r#"{"seed":7,"attempts":[{"level":["name: Short","@.*..L"],"moves":"R.R"}]}"#;
    let replay: Replay = serde_json::from_str(text).unwrap();
    assert_eq!(serde_json::to_string(&replay).unwrap(), text);
    assert!(replay.is_classic() && !Run::new(7).replay().is_classic());
    assert_eq!(play_to_end(Recording::Run(replay)).phase(), Phase::Cleared);

    let records: Value = serde_json::from_str(include_str!("../saves/v1/records.json")).unwrap();
    let saved = &records["data"]["last"]["replay"];
    let run = play_to_end(Recording::Run(read(saved.clone()).unwrap()));
    assert_eq!((run.round(), run.lives(), run.score()), (2, 2, 0));
    assert_eq!(&serde_json::to_value(run.replay()).unwrap(), saved);
}

#[test]
fn a_damaged_replay_is_refused() {
    let old = json!({"level": ["@*"], "moves": "R"});
    let new = |waves: &[&str]| json!({"level": ["@.#"], "waves": waves, "moves": ""});
    assert!(read(json!({"seed": 1, "attempts": [new(&["0 400 L1,0"])]})).is_ok());
    let waves = ["0 400 L2,0", "0 400 L-1,0", "0 400 X1,0", "0 400 é", "0 1 L1,0", "0", ""];
    let damaged = [
        json!({"seed": 1, "attempts": []}),
        json!({"seed": -1, "attempts": [old]}),
        json!({"seed": 1, "attempts": [old], "score": 9}),
        json!({"seed": 1, "attempts": [{"level": ["..*"], "moves": ""}]}),
        json!({"seed": 1, "attempts": [{"level": ["@*"], "moves": "X"}]}),
        json!({"seed": 1, "attempts": [old, new(&[])]}),
        json!({"seed": 1, "attempts": [new(&["5 400", "4 400"])]}),
    ];
    let bad_waves = waves.map(|wave| json!({"seed": 1, "attempts": [new(&[wave])]}));
    for replay in damaged.into_iter().chain(bad_waves) {
        assert!(read(replay.clone()).is_err(), "{replay}");
    }
}

#[test]
fn moves_and_attempts_past_the_end_are_harmless() {
    let attempt = json!({"level": ["@.."], "waves": ["0 400 C0,0 L0,0"], "moves": "UU.....RRRR"});
    let replay = read(json!({"seed": u64::MAX, "attempts": vec![attempt; 9]})).unwrap();
    for recording in [Recording::Run, Recording::Ending, Recording::BestMoment] {
        let run = play_to_end(recording(replay.clone()));
        assert_eq!((run.phase(), run.lives(), run.score()), (Phase::Over, 0, 0));
    }
}

#[test]
fn each_day_of_a_year_has_its_own_seed() {
    assert_eq!(BTreeSet::from_iter((20_800..21_165).map(seed_of_day)).len(), 365);
}
