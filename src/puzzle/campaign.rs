//! The built-in puzzles, from `assets/puzzles`.

use crate::level::Level;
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

/// A macro, because `include_str!` needs each path as a literal.
macro_rules! chapter {
    ($title:literal in $folder:literal: $($file:literal)+) => {
        Chapter {
            title: $title,
            levels: [$(include_str!(concat!("../../assets/puzzles/", $folder, "/", $file, ".txt"))),+]
                .map(|text| text.parse().expect("the tests read every built-in level"))
                .into(),
        }
    };
}

static CHAPTERS: LazyLock<Vec<Chapter>> =
    LazyLock::new(|| vec![chapter!("Walls stop the line" in "walls": "first-steps" "the-post")]);
