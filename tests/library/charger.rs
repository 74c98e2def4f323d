//! The charger, on small drawn maps.

use crate::{after, game, rows};
use yellowline::rules::{Ending, Event, Fate, Happening, Kind, Outcome, Pos, Stop};

#[test]
fn it_locks_winds_up_and_dashes_on_the_fourth_tick() {
    let (mut game, at) = (game("C.@."), |x| Pos::new(x, 0));
    let mut tick = || game.apply(Event::Tick).unwrap().happenings;
    assert_eq!(tick(), [Happening::Locked { id: 0, at: at(0), end: at(3) }]);
    assert_eq!(tick(), [Happening::WoundUp { id: 0, at: at(0), left: 2 }]);
    assert_eq!(tick(), [Happening::WoundUp { id: 0, at: at(0), left: 1 }]);
    let dash = Happening::Dashed { id: 0, from: at(0), to: at(2), toward: at(2) };
    assert_eq!(tick(), [dash, Happening::Caught { id: 0, at: at(2) }]);
    assert!(dash.tiles_entered().eq([at(1), at(2)]));
}

#[test]
fn a_dash_ends_at_a_wall_or_in_a_pit_and_a_wall_hides_the_prey() {
    assert_eq!(rows(&after("C.@..#. .......", ".D...")), "....C#. ..@....");
    assert_eq!(rows(&after("C.O.@", "....")), "....@");
    let mut hidden = after("C#@", "....");
    let waits = Happening::Stopped { id: 0, at: Pos::new(0, 0), why: Stop::NoSight };
    assert_eq!(hidden.apply(Event::Tick).unwrap().happenings, [waits]);
    assert_eq!(hidden.plans(100)[0].stopped_by, Some(Stop::NoSight));
    assert_eq!(hidden.board().predators()[0].wind_up(), None);
    assert_eq!(hidden.plans(100)[0].ending, Some(Ending::Stuck));
}

#[test]
fn it_flattens_whoever_is_in_the_way() {
    // The wall keeps the line predator on the lane once the prey is below it.
    let mut game = after("C..@....L ....##### .........", ".DD..");
    let Some(victim) = game.board().predators().get(1).map(|it| it.at()) else { panic!() };
    let lost = Happening::Lost { id: 1, kind: Kind::Line, at: victim, fate: Fate::Flattened };
    assert_eq!(game.plans(100)[1].ending, Some(Ending::Lost(Fate::Flattened)));
    assert_eq!(game.apply(Event::Tick).unwrap().happenings.last(), Some(&lost));
    assert_eq!(rows(&after("C@..L #.### ..###", ".DDL...")), "....C #.### @.###");
}

#[test]
fn two_dashes_pass_through_each_other() {
    let game = after("C.@.C .....", ".D...");
    assert_eq!((rows(&game).as_str(), game.outcome()), ("C...C ..@..", Outcome::Playing));
    assert_eq!(game.board().predators()[0].at(), Pos::new(4, 0));
}

#[test]
fn its_dots_stay_true_while_the_prey_runs() {
    let lane = [(1, 1), (2, 1), (3, 2), (4, 2)].map(|(x, y)| Pos::new(x, y));
    for (moves, ending) in
        [(".", Ending::Reaches), (".U", Ending::Misses), (".U.R", Ending::Misses)]
    {
        let plan = after("C.... ..@.. .....", moves).plans(100).remove(0);
        assert_eq!(([plan.walked, plan.beyond].concat(), plan.ending), (lane.into(), Some(ending)));
    }
}

#[test]
fn the_solver_counts_every_chargers_line_as_work() {
    use yellowline::job::Watch;
    use yellowline::puzzle::{Budget, solve};
    let work = |chargers: usize| {
        let rows =
            format!("@.>{}\n{}\n{:.<403}", ".".repeat(400), "#".repeat(403), "C".repeat(chargers));
        solve(&after(&rows, ""), Budget::default(), &Watch::default()).work
    };
    // A line is walked on one tick in four.
    assert!(work(100) > 100 * 400 / 4, "{}", work(100));
}

#[test]
fn a_plan_counts_the_ticks_to_a_loss_and_not_its_tiles() {
    let lost_in = |rows| Vec::from_iter(game(rows).plans(1000).iter().map(|plan| plan.lost_in));
    assert_eq!(lost_in("C.O@"), [Some(4)]);
    // One is stuck from the start, and the other runs into it.
    assert_eq!(lost_in("L..L#@"), [Some(3), Some(3)]);
}
