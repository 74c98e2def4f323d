//! Every campaign level can be won in its par, and needs the idea of its chapter.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::Path;
use yellowline::job::Watch;
use yellowline::level::{Level, Pack};
use yellowline::puzzle::{Budget, Verdict, campaign, retired, solve};
use yellowline::rules::{
    Cell, Event, Fate, Game, Kind, Line, Outcome, Pos, Report, Setup, Tile, Walk,
};

fn levels() -> impl Iterator<Item = &'static Level> {
    campaign().iter().flat_map(|chapter| &chapter.levels)
}

fn chapter(title: &str) -> &'static [Level] {
    &campaign().iter().find(|chapter| chapter.title == title).expect(title).levels
}

fn level(name: &str) -> &'static Level {
    levels().find(|level| level.title() == name).expect(name)
}

/// `None` only where the solver proves that there is no win.
fn par(setup: &Setup) -> Option<usize> {
    let verdict = solve(&Game::new(setup), Budget::default(), &Watch::default()).verdict;
    assert_ne!(verdict, Verdict::GaveUp);
    verdict.par()
}

fn par_with_floor(level: &Level, at: Pos) -> Option<usize> {
    let mut setup = level.setup.clone();
    setup.put(at, Cell::Empty(Tile::Floor));
    par(&setup)
}

fn par_with_swap(level: &Level, old: Kind, new: Kind) -> Option<usize> {
    let mut setup = level.setup.clone();
    for spawn in level.setup.spawns().iter().filter(|spawn| spawn.kind == old) {
        setup.put(spawn.at, Cell::Predator(new));
    }
    par(&setup)
}

/// One turn, for a ban to look at.
struct Turn<'a> {
    before: &'a Game,
    event: Event,
    report: Report,
    after: &'a Game,
}

impl Turn<'_> {
    fn prey(&self) -> Pos {
        self.after.board().prey()
    }

    /// What the tile under the prey was when the level began.
    fn ground(&self) -> Tile {
        self.after.board().terrain().grid().get(self.prey())
    }

    fn is_wait(&self) -> bool {
        self.event == Event::Tick
    }

    fn loses(&self, fate: Fate) -> bool {
        self.report.losses().any(|it| it == fate)
    }
}

/// The shortest win with no banned turn, by a plain search that shares nothing with the solver.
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
                match after.outcome() {
                    _ if banned(&Turn { before, event, report, after: &after }) => {}
                    Outcome::Won => return Some(turns),
                    Outcome::Playing if seen.insert(after.clone()) => frontier.push(after),
                    _ => {}
                }
            }
        }
    }
    None
}

#[track_caller]
fn assert_need<'a>(levels: impl IntoIterator<Item = &'a Level>, idea: impl Fn(&Turn) -> bool) {
    for level in levels {
        assert_eq!(par_without(level, &idea), None, "{} is won without its idea", level.name);
    }
}

#[test]
fn pars_are_pinned() {
    let pinned: [&[usize]; 10] = [
        &[6, 9, 12, 15, 20],
        &[8, 12, 14, 16, 22, 30],
        &[7, 9, 15, 15, 20, 26],
        &[8, 13, 17, 22, 23, 26],
        &[12, 14, 22, 24, 35, 36],
        &[10, 16, 20, 22, 27, 37],
        &[9, 14, 20, 20, 25, 37],
        &[12, 16, 19, 20, 22, 34],
        &[25, 32, 34, 36, 56],
        &[483],
    ];
    let pars = |levels: &[Level]| levels.iter().map(|each| par(&each.setup).unwrap()).collect();
    let found: Vec<Vec<usize>> = campaign().iter().map(|chapter| pars(&chapter.levels)).collect();
    assert_eq!(found, pinned);
}

#[test]
fn a_plain_search_finds_the_same_pars() {
    for level in levels() {
        assert_eq!(par_without(level, |_| false), par(&level.setup), "{}", level.name);
    }
}

#[test]
fn every_file_is_in_the_campaign_once() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/puzzles");
    let read = |file| fs::read_to_string(file).unwrap().parse::<Pack>().unwrap().levels;
    let filed = fs::read_dir(folder).unwrap().flat_map(|entry| read(entry.unwrap().path()));
    let mut files: Vec<String> = filed.map(|level| level.to_string()).collect();
    let mut listed: Vec<String> = levels().chain(&retired().levels).map(Level::to_string).collect();
    files.sort();
    listed.sort();
    assert_eq!(files, listed);
}

#[test]
fn the_words_fit_the_level_list() {
    for chapter in campaign() {
        assert!(chapter.title.len() <= 22 && chapter.levels.len() <= 6, "{}", chapter.title);
        assert!(!chapter.levels[0].tip.is_empty(), "{} opens with no tip", chapter.title);
    }
    let mut names = HashSet::new();
    for Level { name, tip, .. } in levels() {
        assert!((1..=18).contains(&name.as_str().len()) && tip.as_str().len() <= 90, "{name}");
        assert!(names.insert(name.as_str()), "two levels are called {name}");
    }
}

#[test]
fn every_predator_changes_the_par() {
    // The first level is a plain walk: its predator is only there to be watched.
    for level in levels().skip(1) {
        for spawn in level.setup.spawns() {
            assert_ne!(par_with_floor(level, spawn.at), par(&level.setup), "{}", level.name);
        }
    }
}

#[test]
fn the_first_chapter_needs_a_wall_to_stop_the_line_and_no_wait() {
    let levels = chapter("Walls stop the line");
    assert_need(levels, |turn| {
        !turn.report.predators_moved() && turn.after.outcome() == Outcome::Playing
    });
    for level in levels {
        assert_eq!(par_without(level, |turn| turn.is_wait()), par(&level.setup), "{}", level.name);
    }
}

#[test]
fn waiting_levels_need_a_wait_and_some_the_old_line() {
    assert_need(chapter("Waiting"), |turn| turn.is_wait());
    assert_need(["The old line", "Three posts"].map(level), |turn| {
        let predator = &turn.before.board().predators()[0];
        let new_line = Line::new(predator.at(), turn.prey()).next();
        turn.is_wait() && predator.path().clone().next() != new_line
    });
}

#[test]
fn pit_levels_need_a_filled_pit_and_most_a_bridge() {
    assert_need(chapter("Pits and bridges"), |turn| turn.loses(Fate::Pit));
    let bridged = ["The river", "Wide river", "The doorway", "The moat"];
    assert_need(bridged.map(level), |turn| turn.ground() == Tile::Pit);
}

#[test]
fn crash_levels_need_a_crash() {
    assert_need(chapter("Crashes"), |turn| turn.loses(Fate::Crash));
}

#[test]
fn berry_levels_have_a_berry_that_costs_turns_and_each_twist_is_real() {
    for level in chapter("Berries") {
        let costs_turns = |at| par_with_floor(level, at).unwrap() < par(&level.setup).unwrap();
        assert!(level.setup.grid().find(Tile::Berry).any(costs_turns), "{}", level.name);
    }
    assert_need([level("Not yet")], |turn| turn.ground() == Tile::Exit && turn.after.berries() > 0);

    let later = level("Save it for later");
    let walk = Walk::new(later.setup.grid(), [later.setup.prey()], Tile::is_walkable);
    let nearest = later.setup.grid().find(Tile::Berry).min_by_key(|&at| walk.to(at)).unwrap();
    assert_need([later], |turn| {
        turn.report.took_berry() && turn.after.board().terrain().get(nearest) == Tile::Berry
    });
}

#[test]
fn simple_levels_need_a_slide() {
    let levels = chapter("The simple predator");
    assert_need(levels, |turn| {
        let pairs = turn.before.board().predators().iter().zip(turn.after.board().predators());
        pairs.filter(|(old, _)| old.kind() == Kind::Simple).any(|(old, new)| {
            let gap = turn.prey() - old.at();
            let straight_on = old.at() + Pos::new(gap.x.signum(), gap.y.signum());
            new.at() != old.at() && new.at() != straight_on
        })
    });
    for level in levels {
        let swapped = par_with_swap(level, Kind::Simple, Kind::Line);
        assert_ne!(swapped, par(&level.setup), "{}", level.name);
    }
}

#[test]
fn interceptor_levels_cannot_be_won_against_a_predator_that_takes_no_feint() {
    for level in chapter("The interceptor") {
        assert_eq!(par_with_swap(level, Kind::Interceptor, Kind::Line), None, "{}", level.name);
    }
}

#[test]
fn tracker_levels_have_another_par_against_any_other_kind() {
    for level in chapter("The tracker") {
        for kind in [Kind::Line, Kind::Simple, Kind::Interceptor] {
            let swapped = par_with_swap(level, Kind::Tracker, kind);
            assert_ne!(swapped, par(&level.setup), "{} against {kind}", level.name);
        }
    }
}

#[test]
fn mixed_levels_need_each_of_their_kinds() {
    for level in chapter("Mixed company") {
        let kinds: BTreeSet<Kind> = level.setup.spawns().iter().map(|spawn| spawn.kind).collect();
        assert!(kinds.len() > 1, "{}", level.name);
        for kind in kinds.into_iter().filter(|&kind| kind != Kind::Line) {
            let swapped = par_with_swap(level, kind, Kind::Line);
            assert_ne!(swapped, par(&level.setup), "{} needs no {kind}", level.name);
        }
    }
}

#[test]
fn the_bonus_level_is_small_and_deep() {
    let setup = &levels().last().unwrap().setup;
    assert!(setup.grid().width() <= 14 && setup.grid().height() <= 9);
    assert!(par(setup) >= Some(374));
}
