//! One small map for each rule of the game. Spaces separate a map's rows.

use crate::{events, game, level};
use yellowline::level::board_text;
use yellowline::rules::Outcome::{self, Caught, Playing, Won};
use yellowline::rules::{Chase, Direction, Event, Game, Kind, Motion, Pos, Refusal, Spawn, Stop};

#[track_caller]
fn check(
    mut game: Game,
    play: impl Fn(&mut Game, Event),
    moves: &str,
    rows: &str,
    outcome: Outcome,
) {
    events(moves).into_iter().for_each(|event| play(&mut game, event));
    assert_eq!(
        (board_text(game.board()).trim().replace('\n', " "), game.outcome()),
        (rows.into(), outcome)
    );
}

#[track_caller]
fn turns(start: &str, moves: &str, end: &str, outcome: Outcome) {
    check(game(start), |game, turn| _ = game.turn(turn), moves, end, outcome);
}

#[track_caller]
fn real_time(start: &str, moves: &str, end: &str, outcome: Outcome) {
    check(game(start), |game, event| _ = game.apply(event), moves, end, outcome);
}

fn places(pairs: &[(i32, i32)]) -> Vec<Pos> {
    pairs.iter().map(|&(x, y)| Pos::new(x, y)).collect()
}

#[test]
fn edges_walls_and_pits_refuse_a_move_and_spend_no_turn() {
    turns("@", "UDLR", "@", Playing);
    turns("#@O..L", "LRUD", "#@O..L", Playing);
    assert_eq!(game("@O").turn(Event::Move(Direction::Right)), Err(Refusal::Pit));
    assert_eq!(game("@#").turn(Event::Move(Direction::Right)), Err(Refusal::Wall));
}

#[test]
fn a_refused_move_rebuilds_no_path() {
    // Aiming afresh from (2,0) would step to (3,0).
    real_time("L...... ......@", "..R.", "....... ...L..@", Playing);
}

#[test]
fn the_prey_cannot_pass_through_a_predator() {
    turns("@L", "R", ".L", Caught);
}

#[test]
fn stepping_onto_a_predator_takes_no_berry() {
    let mut game = game("@*L");
    events(".R").into_iter().for_each(|event| _ = game.apply(event));
    assert_eq!((game.outcome(), game.berries()), (Caught, 1));
}

#[test]
fn an_exit_opens_with_the_last_berry() {
    turns("@>*", "R", ".@*", Playing);
    turns("@>*", "RR", ".>@", Playing);
    turns("@>*", "RRL", ".@.", Won);
}

#[test]
fn with_no_exit_the_last_berry_wins_and_with_neither_nothing_does() {
    turns("@**", "RR", "..@", Won);
    turns("@..", "RRLL", "@..", Playing);
}

#[test]
fn a_win_comes_before_the_tick_and_nothing_follows_it() {
    turns("@>L", "RL..", ".@L", Won);
}

#[test]
fn a_wall_stops_the_line_and_it_keeps_its_path() {
    turns("L.#.@ .....", "....", ".L#.@ .....", Playing);
}

#[test]
fn one_corner_can_be_cut_but_no_kind_squeezes_between_two() {
    for kind in ["L", "S", "I", "T"] {
        let squeezed = format!("{kind}# #@");
        turns(&squeezed, "...", &squeezed, Playing);
        turns(&format!("{kind}# .@"), ".", &format!(".# .{kind}"), Caught);
    }
}

#[test]
fn a_pit_swallows_a_predator_and_becomes_a_bridge() {
    turns("@OL>", ".", "@..>", Playing);
    turns("@OL>", ".RRR", "...@", Won);
    turns("@.OLL", "..", "@.L..", Playing);
}

#[test]
fn predators_that_meet_are_gone_even_if_one_stood_still() {
    turns("@#L.L", "..", "@#...", Playing);
}

#[test]
fn a_capture_removes_nobody() {
    let mut game = game("L@L");
    game.turn(Event::Tick).unwrap();
    assert_eq!((game.outcome(), game.board().predators().len()), (Caught, 2));
}

#[test]
fn predators_that_swap_tiles_both_stay() {
    real_time(".... ..ST ..## ...@", ".R", ".... ..TS ..## ...@", Playing);
    real_time(".... ..ST ..## ...@", ".R.", ".... ...S .T## ...@", Playing);
}

#[test]
fn the_simple_predator_slides_sideways_first() {
    turns("S.. .#. ..@", ".", ".S. .#. ..@", Playing);
    turns("S#. .#. ..@", ".", ".#. S#. ..@", Playing);
    turns("S#@ ...", ".", "S#@ ...", Playing);
}

#[test]
fn the_interceptor_aims_ahead_and_then_at_the_prey() {
    let mut game = game("@...... ....... ....... ......I");
    game.apply(Event::Move(Direction::Right)).unwrap();
    let path = places(&[(5, 2), (4, 1), (3, 0), (2, 0), (1, 0)]);
    assert_eq!(game.plans(100)[0].walked, path);
}

#[test]
fn the_tracker_goes_round_walls_and_pits_or_stands_still() {
    turns("TO@ ...", ".", ".O@ .T.", Playing);
    turns("... T#@ ...", ".", ".T. .#@ ...", Playing);
    turns("TO@", "..", "TO@", Playing);
}

#[test]
fn the_dots_are_what_the_predator_does() {
    let plan = &game("L.. .#@").plans(100)[0];
    assert_eq!((&plan.walked, &plan.beyond), (&vec![], &places(&[(1, 1), (2, 1)])));
    turns("L.. .#@", "..", "L.. .#@", Playing);
    assert_eq!(game("@.. .#L").plans(100)[0].walked, places(&[(1, 0), (0, 0)]));
    turns("@.. .#L", "..", "L.. .#.", Caught);
}

#[test]
fn the_dots_know_that_a_pit_will_be_filled() {
    let plans = game("@.OLL").plans(100);
    assert_eq!(
        (&plans[0].walked, &plans[0].beyond),
        (&places(&[(2, 0)]), &places(&[(1, 0), (0, 0)]))
    );
    assert_eq!(plans[1].walked, places(&[(3, 0), (2, 0), (1, 0), (0, 0)]));
}

#[test]
fn a_chase_can_cross_a_thousand_tiles_to_the_corner() {
    let mut game = game(&format!("@{}L", ".".repeat(1000)));
    assert_eq!(game.plans(5000)[0].walked.len(), 1001);
    assert_eq!(std::iter::from_fn(|| game.apply(Event::Tick).ok()).count(), 1001);
}

#[test]
fn in_a_free_chase_all_kinds_pass_each_other_rest_on_the_prey_and_set_off_again() {
    let setup = level("@O*>.").setup;
    let spawns = Kind::ALL.map(|kind| Spawn { kind, at: Pos::new(4, 0) });
    let mut chase = Chase::new(setup.grid().clone(), setup.prey(), &spawns);
    let mut play = |moves| {
        let catches = events(moves).into_iter().flat_map(|event| chase.apply(event));
        let catches = catches.filter(|report| report.outcome == Caught).count();
        (catches, chase.board().predators().iter().map(|it| it.at().x).collect::<Vec<_>>())
    };
    assert_eq!(play("......"), (1, vec![0; 5]));
    assert_eq!(play("LU.."), (0, vec![0; 5]));
    assert_eq!(play("RR."), (0, vec![1, 1, 1, 1, 0]));
}

#[test]
fn a_turn_tells_in_order_who_went_where_and_why_they_stopped() {
    use yellowline::rules::{Fate, Happening::*};
    let at = |x| Pos::new(x, 0);
    let report = game("T#@*.OS#L*").turn(Event::Move(Direction::Right)).unwrap();
    let expected = [
        PreyMoved { from: at(2), to: at(3) },
        BerryTaken { at: at(3) },
        Stopped { id: 0, at: at(0), why: Stop::NoRoute },
        Stepped { id: 1, from: at(6), to: at(5) },
        Stopped { id: 2, at: at(8), why: Stop::Wall },
        Lost { id: 1, kind: Kind::Simple, at: at(5), fate: Fate::Pit },
    ];
    assert_eq!(report.happenings, expected);
    assert_eq!(
        game("@L").turn(Event::Tick).unwrap().happenings[1..],
        [Caught { id: 0, at: at(0) }]
    );
}

#[test]
fn each_plan_tells_how_it_ends_and_an_interceptors_where_it_aims() {
    use yellowline::rules::{Ending::*, Fate};
    let endings = |rows| {
        Vec::from_iter(game(rows).plans(100).iter().map(|it| (it.ending.unwrap(), it.end().x)))
    };
    assert_eq!(endings("L.#@.O.L.L"), [(Stuck, 1), (Lost(Fate::Pit), 5), (Reaches, 3)]);
    assert_eq!(endings("@#L.L"), [(Lost(Fate::Crash), 2); 2]);
    assert_eq!(endings("L.@.L"), [(Reaches, 2); 2]);
    assert_eq!(game("L.........@").plans(3)[0].ending, None);

    let mut game = game("@...... ....... ....... LS....I");
    game.apply(Event::Tick).unwrap();
    assert!(game.plans(100).iter().all(|plan| plan.aim.is_none()));
    let mut game = crate::game("@...... ....... ....... L.....I");
    game.apply(Event::Move(Direction::Right)).unwrap();
    assert_eq!(
        Vec::from_iter(game.plans(100).iter().map(|it| it.aim)),
        [None, Some(Pos::new(3, 0))]
    );
}

#[test]
fn a_plan_tells_how_its_predator_moves_and_what_stops_it() {
    let told = |rows, moves| {
        let plan = crate::after(rows, moves).plans(100).remove(0);
        (plan.motion, plan.stopped_by)
    };
    assert_eq!(told("L..@", ""), (Motion::Steps, None));
    assert_eq!(told("L.#@", ""), (Motion::Steps, Some(Stop::Wall)));
    assert_eq!(told("T.#@", ""), (Motion::Steps, Some(Stop::NoRoute)));
    assert_eq!(told("C.#@", ""), (Motion::Dash { countdown: None }, Some(Stop::NoSight)));
    assert_eq!(told("C..@", ".."), (Motion::Dash { countdown: Some(2) }, None));
}

#[test]
fn a_full_board_of_berries_can_be_taken_column_by_column() {
    const SIDE: usize = 512;
    let mut game = game(&format!("{} ", "*".repeat(SIDE)).repeat(SIDE).replacen('*', "@", 1));
    let (down, up) = ("D".repeat(SIDE - 1), "U".repeat(SIDE - 1));
    let mut moves = format!("{down}R{up}R").repeat(SIDE / 2);
    moves.pop();
    assert!(crate::events(&moves).into_iter().all(|event| game.apply(event).is_ok()));
    assert_eq!(game.outcome(), Outcome::Won);
    let terrain = game.board().terrain();
    assert!(terrain.cleared().eq(terrain.grid().places().skip(1)));
}
