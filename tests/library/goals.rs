//! The goal that a hint names: the next thing that a solution achieves.

use crate::{any_rows, game, seeded};
use proptest::prelude::*;
use yellowline::job::Watch;
use yellowline::puzzle::{Budget, Goal, GoalKind, Hint, hint};
use yellowline::rules::{Fate, Kind, Pos, Tile};

fn goal(rows: &str) -> Option<Goal> {
    let hint = hint(&game(rows), &[], Budget::default(), &Watch::default());
    if let Hint::Play { goal, .. } = hint { Some(goal) } else { None }
}

#[test]
fn each_kind_of_goal_is_found_at_its_place() {
    for (rows, kind, x, y) in [
        ("L#@..>", GoalKind::Reach(Tile::Exit), 5, 0),
        ("L#@.*>", GoalKind::Reach(Tile::Berry), 4, 0),
        ("@.1A>", GoalKind::Reach(Tile::SunPlate), 2, 0),
        ("@O.L>", GoalKind::Destroy(Kind::Line, Fate::Pit), 1, 0),
        ("@$..O>", GoalKind::Push(Tile::Pit), 4, 0),
        ("L.1#@A>", GoalKind::Lure(Kind::Line), 2, 0),
        ("..L.. >.... ..... ..#.. ..@..", GoalKind::Trap(Kind::Line), 3, 2),
    ] {
        assert_eq!(goal(rows), Some(Goal { kind, at: Pos::new(x, y) }), "{rows}");
    }
}

#[test]
fn a_feint_on_open_ground_has_a_goal_too() {
    let goal = goal("....I.. >...... ....... ...@... .......").unwrap();
    assert_eq!(goal.kind, GoalKind::Lure(Kind::Interceptor));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_goal_is_on_the_board_and_not_in_a_wall(rows in any_rows(5, "..................###OO*>>$1ALSITC")) {
        let grid = game(&rows).board().terrain().grid().clone();
        prop_assert!(goal(&rows).is_none_or(|goal| grid.get(goal.at) != Tile::Wall));
    }
}
