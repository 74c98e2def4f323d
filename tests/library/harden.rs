//! "Make it harder" suggests small edits, and is right about them.

use crate::{any_rows, level, seeded};
use proptest::prelude::*;
use yellowline::job::Watch;
use yellowline::level::Level;
use yellowline::puzzle::{Budget, Edit, Suggestion, harden, solve};
use yellowline::rules::{Cell, Game, Grid, Kind, Pos, Setup, Tile};

fn suggestions(rows: &str) -> Vec<Suggestion> {
    harden(&level(rows), &Watch::default())
}

fn par(setup: &Setup) -> Option<usize> {
    solve(&Game::new(setup), Budget::default(), &Watch::default()).verdict.par()
}

fn edited(rows: &str, suggestion: &Suggestion) -> Setup {
    let mut setup = level(rows).setup;
    assert!(suggestion.edits.iter().all(|edit| edit.apply(&mut setup)));
    setup
}

#[test]
fn symmetric_walls_stay_symmetric() {
    let rows = "....... .#...#. .#.@.#. ..###.. *.....L ...>...";
    let found = suggestions(rows);
    assert!(found.iter().any(|it| it.edits.len() == 2));
    for setup in found.iter().map(|it| edited(rows, it)) {
        let mirrored = |at: Pos| setup.grid().get(Pos::new(6 - at.x, at.y));
        assert!(setup.grid().find(Tile::Wall).all(|at| mirrored(at) == Tile::Wall));
    }
}

#[test]
fn what_a_level_lacks_is_suggested_first() {
    let put = |rows| match suggestions(rows)[0].edits[..] {
        [Edit::Put { cell, .. }] => Some(cell),
        _ => None,
    };
    assert_eq!(put("@.... ..#.. ....L"), Some(Cell::Empty(Tile::Exit)));
    assert_eq!(put("....>.. ....... ..#.#.. ....... ...@..."), Some(Cell::Predator(Kind::Line)));
    assert_eq!(put("@.#.>"), Some(Cell::Empty(Tile::Floor)));
    assert_eq!(suggestions("@>"), []);
}

#[test]
fn it_ends_on_the_largest_level_and_when_cancelled() {
    let side = Grid::MAX_SIDE;
    let mut setup = Setup::new(Grid::new(side, side), Pos::new(0, 0));
    setup.put(Pos::new(side - 1, side - 1), Cell::Empty(Tile::Exit));
    for at in setup.grid().places().skip(500_000).step_by(50).take(Setup::MAX_PREDATORS) {
        setup.put(at, Cell::Predator(Kind::Line));
    }
    assert_eq!(harden(&Level::new(setup), &Watch::default()), []);
    let cancelled = Watch::default();
    cancelled.cancel();
    assert_eq!(harden(&level("....>.. ....... ..#.#.L ....... ...@..."), &cancelled), []);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn each_suggestion_is_small_and_adds_what_it_says(rows in any_rows(5, "......................####O*>>$LS")) {
        let (old, found) = (level(&rows).setup, suggestions(&rows));
        prop_assert!(found.len() <= 5 && found.is_sorted_by(|one, next| one.par >= next.par));
        for suggestion in found {
            let new = edited(&rows, &suggestion);
            prop_assert!(old.grid().places().filter(|&at| old.cell(at) != new.cell(at)).count() <= 4);
            prop_assert!(par(&new) == Some(suggestion.par) && par(&new) > par(&old));
            prop_assert_eq!(suggestion.gain, par(&old).map(|old| suggestion.par - old));
        }
    }
}
