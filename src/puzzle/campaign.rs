//! The built-in puzzles, from `assets/puzzles`: one pack for each chapter.

use crate::level::{Level, Pack};
use std::sync::LazyLock;

/// A chapter of the campaign: a few levels about one idea.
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

/// The levels that are no longer in the campaign. They stay playable, so that a player's saved
/// solutions still have their levels.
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
        Chapter::read("The line", include_str!("../../assets/puzzles/line.txt")),
        Chapter::read("Second thoughts", include_str!("../../assets/puzzles/second-thoughts.txt")),
        Chapter::read("Other hunters", include_str!("../../assets/puzzles/hunters.txt")),
        Chapter::read("Crates", include_str!("../../assets/puzzles/crates.txt")),
        Chapter::read("Plates and gates", include_str!("../../assets/puzzles/plates.txt")),
        Chapter::read("The charger", include_str!("../../assets/puzzles/charger.txt")),
        Chapter::read("All together", include_str!("../../assets/puzzles/together.txt")),
        Chapter::read("Bonus", include_str!("../../assets/puzzles/bonus.txt")),
    ]
});

static RETIRED: LazyLock<Chapter> =
    LazyLock::new(|| Chapter::read("Retired", include_str!("../../assets/puzzles/retired.txt")));
