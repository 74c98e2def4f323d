//! What the generator and "make it harder" promise.

use std::hash::Hasher;
use std::sync::LazyLock;
use yellowline::job::{Job, Watch};
use yellowline::level::Level;
use yellowline::puzzle::{Budget, Difficulty, Verdict, generate, harden, hardening, solve};
use yellowline::rules::{Cell, Game, Grid, Kind, Pos, Setup, Tile};

const FLOOR: Cell = Cell::Empty(Tile::Floor);

struct Sample {
    difficulty: Difficulty,
    level: Level,
}

/// Made once for all tests, with fewer seeds where each takes longer.
static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let samples = |(difficulty, seeds)| {
        (0..seeds).map(move |seed| Sample { difficulty, level: puzzle(seed, difficulty) })
    };
    Difficulty::ALL.into_iter().zip([40, 12, 3, 2]).flat_map(samples).collect()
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

fn without(setup: &Setup, places: impl IntoIterator<Item = Pos>) -> Setup {
    let mut fewer = setup.clone();
    places.into_iter().for_each(|at| _ = fewer.put(at, FLOOR));
    fewer
}

/// Hardens `level`, and cancels once the progress shows `percent`.
fn harden_until(percent: u8, level: &Level) -> Option<Level> {
    let level = level.clone();
    let (job, mut task) = Job::new(|watch| async move { hardening(&level, 1, &watch).await });
    while job.watch().percent() < percent {
        assert!(task(), "it ended early");
    }
    job.watch().cancel();
    while task() {}
    assert_eq!(job.watch().percent(), percent);
    job.wait()
}

#[test]
fn puzzles_are_small_in_their_band_and_twice_as_long_as_with_no_predators() {
    for Sample { difficulty, level } in &*SAMPLES {
        let setup = &level.setup;
        let turns = par(setup).unwrap();
        let alone = par(&without(setup, setup.spawns().iter().map(|spawn| spawn.at))).unwrap();
        assert!(setup.grid().width() <= 14 && setup.grid().height() <= 11, "{level}");
        assert!(difficulty.pars().contains(&turns), "par {turns}:\n{level}");
        assert!(turns >= 2 * alone, "par {turns}, and {alone} alone:\n{level}");
    }
}

#[test]
fn every_wall_and_piece_changes_the_par() {
    for Sample { level, .. } in &*SAMPLES {
        let (setup, turns) = (&level.setup, par(&level.setup));
        for at in setup.grid().places().filter(|&at| ![FLOOR, Cell::Prey].contains(&setup.cell(at)))
        {
            assert_ne!(par(&without(setup, [at])), turns, "{at} does nothing:\n{level}");
        }
    }
}

#[test]
fn every_tile_and_every_predator_but_the_charger_turns_up() {
    // Adding the charger would change the puzzle of every shared seed.
    for cell in "#O*>LSIT"
        .chars()
        .flat_map(|it| Cell::all().find(|&cell| yellowline::level::glyph(cell) == it))
    {
        let holds = |setup: &Setup| setup.grid().places().any(|at| setup.cell(at) == cell);
        assert!(SAMPLES.iter().any(|sample| holds(&sample.level.setup)), "no {cell:?}");
    }
}

/// People share seeds. What they give also depends on how the solver counts its work.
#[test]
fn seeds_keep_their_puzzles() {
    let text = "
        name: easy 1
        ......
        @...#.
        #.##..
        ......
        >...S.
    ";
    assert_eq!(puzzle(1, Difficulty::Easy), text.parse().unwrap());

    let mut catalogue = fnv::FnvHasher::default();
    SAMPLES.iter().for_each(|sample| catalogue.write(sample.level.to_string().as_bytes()));
    assert_eq!(catalogue.finish(), 0xbc00_115c_c868_b89e);
}

#[test]
fn the_largest_seed_works_and_is_named() {
    assert_eq!(puzzle(u64::MAX, Difficulty::Easy).title(), "easy 18446744073709551615");
}

#[test]
fn generating_reports_progress_and_can_be_cancelled() {
    let watch = Watch::default();
    assert!(generate(1, Difficulty::Medium, &watch).is_some());
    assert_eq!(watch.percent(), 100);
    watch.cancel();
    assert_eq!(generate(1, Difficulty::Medium, &watch), None);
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

#[test]
fn hardening_raises_the_par_and_keeps_the_size_and_the_words() {
    let text =
        "; mine\nname: Posts\ntip: Hide.\ntick: 250\n....>..\n.......\n..#.#.L\n.......\n...@...";
    let level: Level = text.parse().unwrap();
    let mut harder = harden(&level, 1, &Watch::default()).unwrap();
    assert!(par(&harder.setup) > par(&level.setup).map(|turns| 2 * turns), "{harder}");
    assert_eq!((harder.setup.grid().width(), harder.setup.grid().height()), (7, 5));

    let added = |&at: &Pos| level.setup.cell(at) == FLOOR;
    for wall in harder.setup.grid().find(Tile::Wall).filter(added) {
        assert_ne!(par(&without(&harder.setup, [wall])), par(&harder.setup), "{wall}:\n{harder}");
    }
    harder.setup = level.setup.clone();
    assert_eq!(harder, level);
}

#[test]
fn cancelled_hardening_gives_the_best_so_far_even_of_a_level_that_could_not_be_won() {
    for rows in ["@..#...\n...#..L\n...#..>", "@......\n.......\n.......", "LLL..\nL@L..\nLLL.>"] {
        let level: Level = rows.parse().unwrap();
        assert_eq!(par(&level.setup), None);
        let harder = harden_until(2, &level).expect(rows);
        assert!(par(&harder.setup).is_some() && !harder.setup.spawns().is_empty(), "{harder}");
    }
}

#[test]
fn a_level_that_cannot_be_harder_gives_nothing() {
    assert_eq!(harden_until(1, &"@>".parse().unwrap()), None);
}

#[test]
fn hardening_ends_on_the_largest_level() {
    let side = Grid::MAX_SIDE;
    let mut setup = Setup::new(Grid::new(side, side), Pos::new(0, 0));
    setup.put(Pos::new(side - 1, side - 1), Cell::Empty(Tile::Exit));
    for at in setup.grid().places().skip(500_000).step_by(50).take(Setup::MAX_PREDATORS) {
        setup.put(at, Cell::Predator(Kind::Line));
    }
    assert_eq!(harden(&Level::new(setup), 1, &Watch::default()), None);
}
