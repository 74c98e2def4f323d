//! The solver and its hints. Most tests compare it with a plain breadth-first search.

use crate::{any_rows, events, game, seeded};
use proptest::prelude::*;
use yellowline::job::{Job, Watch};
use yellowline::level::{Level, Moves, glyph};
use yellowline::puzzle::{Budget, Hint, Search, Verdict, hint, solve, solving};
use yellowline::random::Random;
use yellowline::rules::{Cell, Direction, Event, Game, Kind, Outcome};

fn search(game: &Game, budget: Budget) -> Search {
    solve(game, budget, &Watch::default())
}

/// The par by plain breadth-first search over whole games, with no heuristic and no key.
fn naive_par(start: &Game) -> Option<usize> {
    let next = |game: &Game| {
        let after = |turn| {
            let mut game = game.clone();
            game.turn(turn).is_ok().then_some(game)
        };
        Event::ALL.into_iter().filter_map(after).collect::<Vec<_>>()
    };
    pathfinding::prelude::bfs(start, next, |game| game.outcome() == Outcome::Won)
        .map(|path| path.len() - 1)
}

fn check_against_naive(rows: &str, opening: Vec<Event>) -> Result<(), TestCaseError> {
    let mut game = game(rows);
    opening.into_iter().for_each(|turn| _ = game.turn(turn));
    let verdict = search(&game, Budget::default()).verdict;
    prop_assert_ne!(&verdict, &Verdict::GaveUp);
    prop_assert_eq!(verdict.par(), naive_par(&game));
    if let Verdict::Solved(moves) = verdict {
        prop_assert!(is_won_by(game, &moves));
    }
    Ok(())
}

fn any_opening() -> impl Strategy<Value = Vec<Event>> {
    prop::collection::vec(prop::sample::select(&Event::ALL[..]), 0..3)
}

/// Each charger multiplies the states that the naive search must visit, so there are only two.
fn any_rows_with_chargers() -> impl Strategy<Value = String> {
    let rows = any_rows(5, "..............................#######OOOO**>>LSICCCC");
    rows.prop_map(|rows| rows.replacen('C', "c", 2).replace('C', ".").to_uppercase())
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn it_agrees_with_a_naive_search(
        rows in any_rows(7, "..................................................###############OOO**>>LLLSIIT"),
        opening in any_opening(),
    ) {
        check_against_naive(&rows, opening)?;
    }

    #[test]
    fn it_agrees_with_a_naive_search_among_chargers(rows in any_rows_with_chargers(), opening in any_opening()) {
        check_against_naive(&rows, opening)?;
    }

    #[test]
    fn it_agrees_with_a_naive_search_among_crates_and_gates(
        rows in any_rows(5, "..............................######OO**>>$$$11AAA2BLSITTC"),
        opening in any_opening(),
    ) {
        check_against_naive(&rows, opening)?;
    }
}

/// The boards are drawn from `Kind::ALL`, so a new kind is checked too. A kind whose key or whose
/// `Action::Stay` promises the solver too much fails here.
#[test]
fn it_agrees_with_a_naive_search_for_every_kind() {
    for kind in Kind::ALL {
        let mut random = Random::new(1, kind as u64);
        for _ in 0..300 {
            let mut tiles: Vec<u8> = (0..30).map(|_| random.pick(b".........###O")).collect();
            let predator = glyph(Cell::Predator(kind)) as u8;
            for piece in [b'*', b'>', predator, predator, b'@'] {
                tiles[random.below(30)] = piece;
            }
            let rows: Vec<_> = tiles.chunks(6).map(String::from_utf8_lossy).collect();
            let game = game(&rows.join(" "));
            assert_eq!(
                search(&game, Budget::default()).verdict.par(),
                naive_par(&game),
                "{rows:?}"
            );
        }
    }
}

#[test]
fn waiting_that_goes_round_in_circles_still_ends_in_a_proof() {
    // The tracker's short way is open only while it stands on the plate. The line predator's path
    // is what makes a wait worth trying from a position that has been seen.
    let start = game("@A.T1.#L .####.## ......B>");
    let mut waited = start.clone();
    assert!((0..20).any(|_| waited.turn(Event::Tick).is_ok() && waited == start));
    assert_eq!(search(&start, Budget::default()).verdict, Verdict::Unsolvable);
}

#[test]
fn it_agrees_with_a_naive_search_on_the_campaign() {
    for level in yellowline::puzzle::campaign().iter().flat_map(|chapter| &chapter.levels) {
        let game = Game::new(&level.setup);
        assert_eq!(
            search(&game, Budget::default()).verdict.par(),
            naive_par(&game),
            "{}",
            level.name
        );
    }
}

#[test]
fn it_waits_when_only_waiting_wins() {
    let verdict = search(&game("@O.L>"), Budget::default()).verdict;
    assert_eq!(verdict, Verdict::Solved("..RRRR".parse().unwrap()));
    // Nobody moves while a charger winds up, but those waits are not wasted.
    let verdict = search(&game("@O.C>"), Budget::default()).verdict;
    assert_eq!(verdict, Verdict::Solved("....RRRR".parse().unwrap()));
}

#[test]
fn the_search_and_its_watch_hold_the_best_win() {
    let progress = Watch::default();
    let best = solve(&game("@O.L>"), Budget::default(), &progress).best;
    assert_eq!(best, Some("..RRRR".parse().unwrap()));
    assert_eq!((progress.best(), progress.best_turns()), (best, Some(6)));
    // A `Watch` that is used again forgets the win of the search before.
    assert_eq!(solve(&game("@#>"), Budget::default(), &progress).best, None);
    assert_eq!(progress.best_turns(), None);
}

#[test]
fn it_gives_up_at_either_budget_or_when_cancelled() {
    let row = "*.".repeat(20);
    let vast = game(&format!("@{} {row} {row} {row}", &row[1..]));
    let by_work = search(&vast, Budget { work: 50_000, ..Budget::default() });
    assert!(by_work.verdict == Verdict::GaveUp && (50_000..55_000).contains(&by_work.work));
    let by_memory = search(&vast, Budget { mebibytes: 1, ..Budget::default() });
    assert!(by_memory.verdict == Verdict::GaveUp && by_memory.positions < 20_000);
    let cancelled = Watch::default();
    cancelled.cancel();
    assert_eq!(solve(&vast, Budget::default(), &cancelled).verdict, Verdict::GaveUp);
}

fn orchard() -> Game {
    Game::new(&include_str!("../orchard.txt").parse::<Level>().unwrap().setup)
}

fn is_won_by(mut game: Game, moves: &Moves) -> bool {
    moves.0.iter().all(|&turn| game.turn(turn).is_ok()) && game.outcome() == Outcome::Won
}

#[test]
fn it_gives_up_with_the_best_win_that_it_found() {
    let [by_work, by_memory] =
        [Budget { work: 3_000_000, mebibytes: 64 }, Budget { mebibytes: 4, ..Budget::default() }];
    for budget in [by_work, by_memory] {
        let Search { verdict, best, .. } = search(&orchard(), budget);
        assert_eq!(verdict, Verdict::GaveUp);
        assert!(is_won_by(orchard(), &best.unwrap()));
    }
}

#[test]
fn a_running_search_reports_shorter_wins_and_a_cancel_keeps_the_last() {
    let budget = Budget { mebibytes: 16, ..Budget::default() };
    let (job, mut task) =
        Job::new(|progress| async move { solving(&orchard(), budget, &progress).await });
    let mut lengths = Vec::new();
    while lengths.len() < 2 && task() {
        lengths.extend(job.watch().best_turns());
        lengths.dedup();
    }
    assert!(lengths[1] < lengths[0]);
    job.watch().cancel();
    let Search { verdict, best, .. } = job.wait();
    assert_eq!((verdict, best.map(|moves| moves.0.len())), (Verdict::GaveUp, Some(lengths[1])));
}

#[test]
fn a_hint_names_a_best_turn_or_the_last_position_that_could_win() {
    let advice =
        |rows, played| hint(&game(rows), &events(played), Budget::default(), &Watch::default());
    let right = Event::Move(Direction::Right);
    assert!(
        matches!(advice("L...@..>", "R"), Hint::Play { turn, turns_left: 2, .. } if turn == right)
    );
    // The predator starts four tiles behind, so the fourth wait is the fatal one.
    assert_eq!(advice("L...@..>", "...."), Hint::GoBack { keep: 3 });
    assert_eq!(advice("@#>", ".."), Hint::Unsolvable);
}

#[test]
fn a_win_that_is_not_proved_shortest_still_gives_a_hint() {
    let game = Game::new(&include_str!("../orchard.txt").parse::<Level>().unwrap().setup);
    let budget = Budget { work: 8_000_000, mebibytes: 64 };
    assert_eq!(solve(&game, budget, &Watch::default()).verdict, Verdict::GaveUp);
    assert!(matches!(hint(&game, &[], budget, &Watch::default()), Hint::Play { .. }));
}
