//! Crates, plates and gates, on small drawn maps. An open gate shows as floor.

use crate::{after, any_rows, game, level, rows, seeded};
use proptest::prelude::*;
use yellowline::editor::Document;
use yellowline::rules::{
    Cell, Direction, Ending, Event, GateSymbol, Happening, Outcome, Pos, Refusal,
};

const RIGHT: Event = Event::Move(Direction::Right);

#[test]
fn a_crate_slides_over_floor_and_plates_and_fills_a_pit() {
    assert_eq!(rows(&after("@$.1O.", "RR")), "..@$O.");
    assert_eq!(rows(&after("@$.1O.", "RRRRR")), "...1.@");
    let pushed = Happening::CratePushed { from: Pos::new(1, 0), to: Pos::new(2, 0), sank: true };
    assert_eq!(game("@$O").apply(RIGHT).unwrap().happenings[1], pushed);
}

#[test]
fn anything_else_behind_a_crate_refuses_the_move() {
    for rows in ["@$", "@$#", "@$$.", "@$*", "@$>", "@$A", "@$L"] {
        let mut tried = game(rows);
        assert_eq!((tried.apply(RIGHT), tried), (Err(Refusal::Crate), game(rows)), "{rows}");
    }
    assert_eq!(game("@B").apply(RIGHT), Err(Refusal::Gate));
}

#[test]
fn crates_are_interchangeable() {
    let start = "..... .@$.. .....";
    assert_eq!(after(start, "RURRDLULLD"), game(start));
}

#[test]
fn crates_and_shut_gates_stop_every_kind_as_walls_do() {
    for kind in ["L", "S", "I", "T", "C"] {
        for barrier in ["K$. $.. ..@", "KA. $.. ..@", "K#. B.. ..@", "K.$@", "K.A@"] {
            let solid = barrier.replace('K', kind);
            let walled = solid.replace(['$', 'A', 'B'], "#");
            let [solid, walled] = [solid, walled].map(|it| after(&it, "......"));
            assert_eq!(solid.outcome(), Outcome::Playing);
            assert_eq!(solid.board().predators(), walled.board().predators());
        }
    }
}

#[test]
fn a_plate_holds_its_own_gates_open_under_any_weight() {
    assert_eq!(rows(&after("@1AB", "R")), ".@.B");
    assert_eq!(rows(&after("@$2AB", "R")), ".@$A.");
    assert_eq!(rows(&after("L1#@A", "..")), ".L#@.");
    assert_eq!(rows(&after("@1.A", "RR")), ".1@A");
}

#[test]
fn a_gate_stays_open_until_it_is_empty() {
    assert_eq!(rows(&after("@1A.A", "RR")), ".1@.A");
    assert_eq!(rows(&after("@1A.A", "RRR")), ".1A@A");
}

#[test]
fn a_gate_opens_only_after_the_tick_and_then_frees_a_waiting_line() {
    let start = "L1#.... ###...@ LA.....";
    assert_eq!(rows(&after(start, ".")), ".L#.... ###...@ L......");
    assert_eq!(rows(&after(start, "..")), ".L#.... ###...@ .L.....");
}

#[test]
fn a_dash_stops_short_of_a_crate_that_came_after_the_lock() {
    assert_eq!(rows(&after("C....@ ..$... ......", ".DDLLLU...")), ".C$... ..@... ......");
    // With no tile left it locks a new line at once.
    let blocked = after("C...@ .$... .....", ".DDLLLU...");
    assert_eq!(blocked.board().predators()[0].locked_on(), Some(Pos::new(1, 1)));
}

#[test]
fn the_dots_allow_for_a_gate_that_another_predator_will_open() {
    let game = game("L1#.... ###...@ LA.....");
    let plans = game.plans(1000);
    assert_eq!(plans[0].plate_held(game.board().terrain().grid()), Some(GateSymbol::Sun));
    assert_eq!(plans[1].ending, Some(Ending::Reaches));
}

#[test]
fn the_dots_of_a_tracker_that_goes_round_in_circles_end() {
    // On the plate it sees a short cut, which shuts as it sets off.
    let plans = game("@A.T1. .####. ......").plans(100_000);
    assert_eq!(plans[0].ending, Some(Ending::Stuck));
    assert_eq!(plans[0].walked, [Pos::new(4, 0), Pos::new(3, 0), Pos::new(4, 0)]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn level_text_says_all_that_the_editor_can_draw(
        rows in any_rows(4, "."),
        strokes in prop::collection::vec((0..4, 0..4, prop::sample::select(Vec::from_iter(Cell::all()))), 30),
    ) {
        let mut document = Document::new(level(&rows));
        strokes.into_iter().for_each(|(x, y, cell)| document.put(Pos::new(x, y), cell));
        prop_assert_eq!(document.level().to_string().parse(), Ok(document.level().clone()));
    }
}
