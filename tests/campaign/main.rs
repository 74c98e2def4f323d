//! Every campaign level can be won in its par, and needs its idea.

mod ideas;
mod turn;

use ideas::{IDEAS, Proof};
use std::collections::HashSet;
use std::hash::Hasher;
use turn::Turn;
use yellowline::job::Watch;
use yellowline::level::Level;
use yellowline::puzzle::{Budget, Verdict, campaign, effort, retired, solve};
use yellowline::rules::{Cell, Event, Fate, Game, Outcome, Setup, Tile};

fn levels() -> impl Iterator<Item = &'static Level> {
    campaign().iter().flat_map(|chapter| &chapter.levels)
}

/// `None` only where the solver proves that there is no win.
fn par(setup: &Setup) -> Option<usize> {
    let verdict = solve(&Game::new(setup), Budget::default(), &Watch::default()).verdict;
    assert_ne!(verdict, Verdict::GaveUp);
    verdict.par()
}

/// The length of the shortest win that has no `banned` turn, by a breadth-first search that shares
/// no code with the solver.
fn par_without(level: &Level, banned: impl Fn(&Turn) -> bool) -> Option<usize> {
    let mut frontier = vec![Game::new(&level.setup)];
    let mut seen = HashSet::new();
    let mut turns = 0;
    while !frontier.is_empty() {
        turns += 1;
        for before in &std::mem::take(&mut frontier) {
            for event in Event::ALL {
                let mut after = before.clone();
                let Ok(report) = after.turn(event) else { continue };
                let happenings = &report.happenings;
                match after.outcome() {
                    Outcome::Caught => {}
                    _ if banned(&Turn { before, event, happenings, after: &after }) => {}
                    Outcome::Won => return Some(turns),
                    Outcome::Playing if seen.insert(after.clone()) => frontier.push(after),
                    Outcome::Playing => {}
                }
            }
        }
    }
    None
}

#[test]
fn every_level_has_an_idea_of_its_own_and_its_par_by_both_searches() {
    let found = Vec::from_iter(levels().map(|level| (level.title(), par(&level.setup).unwrap())));
    assert_eq!(found, Vec::from_iter(IDEAS.iter().map(|idea| (idea.level, idea.par))));
    for (level, idea) in levels().zip(IDEAS) {
        assert_eq!(par_without(level, |_| false), Some(idea.par), "{}", level.name);
    }
    assert_eq!(HashSet::<&str>::from_iter(IDEAS.iter().map(|it| it.sentence)).len(), IDEAS.len());
}

#[test]
fn no_level_can_be_won_without_its_idea() {
    let holds = |level: &Level, proof: &Proof| match *proof {
        Proof::Needs(turn) => par_without(level, turn).is_none(),
        Proof::LostWith { in_place_of, this } => {
            let mut setup = level.setup.clone();
            let places =
                level.setup.grid().places().filter(|&at| level.setup.cell(at) == in_place_of);
            places.for_each(|at| _ = setup.put(at, this));
            par(&setup).is_none()
        }
    };
    let unproved = levels().zip(IDEAS).flat_map(|(level, idea)| {
        let failures = idea.proofs.iter().enumerate().filter(|(_, proof)| !holds(level, proof));
        failures.map(|(index, _)| format!("{}, proof {index}", idea.level))
    });
    assert_eq!(Vec::from_iter(unproved), [""; 0]);
}

#[test]
fn pits_and_crashes_come_within_the_first_six() {
    for fate in [Fate::Pit, Fate::Crash] {
        let needs = |level| par_without(level, |turn| !turn.lost(fate).is_empty()).is_none();
        assert!(levels().take(6).any(needs), "{fate:?}");
    }
}

#[test]
fn every_predator_and_crate_changes_the_par() {
    // These two are plain walks, on which a predator is only there to be watched.
    let is_lesson = |level: &&Level| ["First steps", "One way"].contains(&level.title());
    for Level { name, setup, .. } in levels().filter(|level| !is_lesson(level)) {
        for at in setup.spawns().iter().map(|it| it.at).chain(setup.grid().find(Tile::Crate)) {
            let mut fewer = setup.clone();
            fewer.put(at, Cell::Empty(Tile::Floor));
            assert_ne!(par(&fewer), par(setup), "{name}, {at}");
        }
    }
}

#[test]
fn most_later_levels_are_too_hard_for_a_greedy_player() {
    let later = Vec::from_iter(campaign()[3..].iter().flat_map(|chapter| &chapter.levels));
    let won_by_luck = later.iter().filter(|level| effort(&Game::new(&level.setup), 150).is_some());
    assert!(won_by_luck.count() * 3 <= later.len());
}

#[test]
fn names_and_tips_fit_and_no_tip_gives_away_moves() {
    for chapter in campaign() {
        assert!(chapter.title.len() <= 22 && chapter.levels.len() <= 8, "{}", chapter.title);
    }
    let mut names = HashSet::new();
    for Level { name, tip, .. } in levels().chain(&retired().levels) {
        assert!((1..=18).contains(&name.as_str().len()) && tip.as_str().len() <= 90, "{name}");
        assert!(names.insert(name.as_str()), "two levels are called {name}");
        let orders = ["left", "right", "up", "down", "wait", "first", "lead", "go"];
        let clauses = tip.as_str().split(['.', ',']).map(|it| it.trim().to_lowercase());
        for clause in clauses {
            let is_order = clause.split(' ').next().is_some_and(|word| orders.contains(&word));
            assert!(
                !is_order && !clause.contains("to the left") && !clause.contains("to the right"),
                "{tip}"
            );
        }
    }
}

/// Solutions are stored by a level's rows, so those of 1.0's 54 levels must all stay.
#[test]
fn every_level_of_the_first_release_can_still_be_played() {
    let new = &campaign()[3..campaign().len() - 1];
    let is_new = |level: &Level| new.iter().any(|chapter| chapter.levels.contains(level));
    let old = levels().chain(&retired().levels).filter(|level| !is_new(level));
    let mut rows = Vec::from_iter(old.map(|level| Level::new(level.setup.clone()).to_string()));
    rows.sort();
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(rows.concat().as_bytes());
    assert_eq!((rows.len(), hasher.finish()), (54, 0xab39_7109_eb0e_f1c8));
    assert!(retired().levels.iter().all(|level| par(&level.setup).is_some()));
}
