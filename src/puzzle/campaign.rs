//! The built-in puzzles, from `assets/puzzles`: one pack for each chapter.

use crate::level::{Level, Pack};
use std::sync::LazyLock;

/// A few levels about one idea.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    /// The idea, in a few words.
    pub title: &'static str,
    /// Its levels, in the order to play them.
    pub levels: Vec<Level>,
}

/// The chapters, in the order to play them.
pub fn campaign() -> &'static [Chapter] {
    &CHAPTERS
}

/// The levels that have left the campaign. They stay playable, so that no solution is orphaned.
pub fn retired() -> &'static Chapter {
    &RETIRED
}

impl Chapter {
    fn read(title: &'static str, pack: &str) -> Self {
        let Pack { levels } = pack.parse().expect("the tests read every built-in pack");
        Self { title, levels }
    }
}

static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
    vec![
        Chapter::read("Walls stop the line", include_str!("../../assets/puzzles/walls.txt")),
        Chapter::read("Waiting", include_str!("../../assets/puzzles/waiting.txt")),
        Chapter::read("Pits and bridges", include_str!("../../assets/puzzles/pits.txt")),
        Chapter::read("Crashes", include_str!("../../assets/puzzles/crashes.txt")),
        Chapter::read("Berries", include_str!("../../assets/puzzles/berries.txt")),
        Chapter::read("The simple predator", include_str!("../../assets/puzzles/simple.txt")),
        Chapter::read("The interceptor", include_str!("../../assets/puzzles/interceptor.txt")),
        Chapter::read("The tracker", include_str!("../../assets/puzzles/tracker.txt")),
        Chapter::read("Mixed company", include_str!("../../assets/puzzles/mixed.txt")),
        Chapter::read("Bonus", include_str!("../../assets/puzzles/bonus.txt")),
    ]
});

static RETIRED: LazyLock<Chapter> =
    LazyLock::new(|| Chapter::read("Retired", include_str!("../../assets/puzzles/retired.txt")));
