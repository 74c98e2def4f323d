//! The generator's promises: puzzles are in their difficulty's ranges, every piece matters, and a
//! seed always gives the same puzzle.

mod greedy_player;

use std::sync::LazyLock;
use yellowline::job::Watch;
use yellowline::level::{Level, Pack};
use yellowline::puzzle::{Budget, Difficulty, Verdict, effort, generate, solve};
use yellowline::rules::{Cell, Game, Pos, Setup, Tile};

const FLOOR: Cell = Cell::Empty(Tile::Floor);
const WALL: Cell = Cell::Empty(Tile::Wall);

struct Sample {
    difficulty: Difficulty,
    level: Level,
}

/// Made once for all tests, with fewer seeds where each takes longer.
static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let samples = |(difficulty, seeds)| {
        (0..seeds).map(move |seed| Sample { difficulty, level: puzzle(seed, difficulty) })
    };
    Difficulty::ALL.into_iter().zip([40, 15, 7, 3]).flat_map(samples).collect()
});

fn puzzle(seed: u64, difficulty: Difficulty) -> Level {
    generate(seed, difficulty, &Watch::default()).unwrap()
}

/// `None` only where the solver proves that there is no win.
fn par(setup: &Setup) -> Option<usize> {
    let verdict = solve(&Game::new(setup), Budget::default(), &Watch::default()).verdict;
    assert_ne!(verdict, Verdict::GaveUp);
    verdict.par()
}

#[test]
fn puzzles_are_small_and_in_range_for_par_and_effort() {
    for Sample { difficulty, level } in &*SAMPLES {
        let (setup, keys) = (&level.setup, effort(&Game::new(&level.setup), 100_000));
        assert!(setup.grid().width() <= 10 && setup.grid().height() <= 8, "{level}");
        assert!(difficulty.pars().contains(&par(setup).unwrap()), "{level}");
        assert!(difficulty.efforts().contains(&keys.unwrap()), "{keys:?}:\n{level}");
    }
}

#[test]
fn an_independent_greedy_player_needs_far_more_keys_at_each_difficulty() {
    let [easy, medium, hard, fiendish] = Difficulty::ALL.map(|difficulty| {
        let samples = SAMPLES.iter().filter(|sample| sample.difficulty == difficulty);
        let mut keys =
            Vec::from_iter(samples.map(|it| greedy_player::keys(&Game::new(&it.level.setup), 1)));
        keys.sort_unstable();
        keys[keys.len() / 2]
    });
    let medians = format!("{easy} {medium} {hard} {fiendish}");
    assert!(
        medium >= 3 * easy && hard >= 3 * medium && hard > 1000 && fiendish > hard,
        "{medians}"
    );
}

#[test]
fn effort_counts_undos() {
    // Two steps into the blind alley and two back, and then the way round.
    let game = Game::new(&"@..#>\n.###.\n.....".parse::<Level>().unwrap().setup);
    assert_eq!((effort(&game, 100), effort(&game, 7)), (Some(8), None));
    let lured = Game::new(&"@..O>\n.###.\n.....".parse::<Level>().unwrap().setup);
    assert_eq!(effort(&lured, 100), Some(12));
}

#[test]
fn every_piece_changes_the_par() {
    for Sample { level, .. } in &*SAMPLES {
        let (setup, turns) = (&level.setup, par(&level.setup));
        let is_piece = |&at: &Pos| ![FLOOR, WALL, Cell::Prey].contains(&setup.cell(at));
        for at in setup.grid().places().filter(is_piece) {
            let mut fewer = setup.clone();
            fewer.put(at, FLOOR);
            assert_ne!(par(&fewer), turns, "{at} does nothing:\n{level}");
        }
    }
}

#[test]
fn every_kind_of_piece_turns_up() {
    let all: String =
        SAMPLES.iter().map(|it| Level::new(it.level.setup.clone()).to_string()).collect();
    assert_eq!("#O*>$1ALSITC".chars().find(|&glyph| !all.contains(glyph)), None);
}

/// People share seeds, so a seed must give the same puzzle in every version. The file is an
/// ordinary pack, in which each level is named after its difficulty and seed.
#[test]
fn seeds_keep_their_puzzles() {
    let pinned: Pack = include_str!("generated-puzzles.txt").parse().unwrap();
    assert_eq!(pinned.levels.len(), SAMPLES.len());
    let changes: String = (pinned.levels.iter().zip(&*SAMPLES))
        .filter(|(pinned, sample)| **pinned != sample.level)
        .map(|(pinned, sample)| format!("\nThe file has\n{pinned}but now it is\n{}", sample.level))
        .collect();
    assert!(changes.is_empty(), "{changes}");
}

#[test]
fn the_largest_seed_works_and_is_named() {
    assert_eq!(puzzle(u64::MAX, Difficulty::Easy).title(), "easy 18446744073709551615");
}

#[test]
fn generating_reports_progress_and_can_be_cancelled() {
    let progress = Watch::default();
    assert!(generate(1, Difficulty::Medium, &progress).is_some());
    assert_eq!(progress.percent(), 100);
    progress.cancel();
    assert_eq!(generate(1, Difficulty::Medium, &progress), None);
}

#[test]
fn difficulties_are_written_and_read_by_name() {
    for (difficulty, name) in
        Difficulty::ALL.into_iter().zip(["easy", "medium", "hard", "fiendish"])
    {
        assert_eq!(difficulty.to_string(), name);
        assert_eq!(name.parse(), Ok(difficulty));
        assert_eq!(serde_json::to_value(difficulty).unwrap(), name);
    }
    assert!("brutal".parse::<Difficulty>().unwrap_err().contains("fiendish"));
}
