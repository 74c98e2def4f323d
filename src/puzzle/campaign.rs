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

static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
    vec![
        chapter!("Walls stop the line" in "walls":
            "first-steps" "two-posts" "the-long-way" "two-hedges" "the-smile" "the-staircase"
        ),
        chapter!("Waiting" in "waiting":
            "hold-still" "the-gate" "the-old-line" "stop-and-go" "three-posts" "patience"
        ),
        chapter!("Pits and bridges" in "pits":
            "mind-the-gap" "the-river" "one-pit-for-two" "wide-river" "the-doorway" "the-moat"
        ),
        chapter!("Crashes" in "crashes":
            "head-on" "twins" "odd-one-out" "two-by-two" "the-late-arrival" "sink-and-smash"
        ),
        chapter!("Berries" in "berries":
            "a-bite-to-eat" "no-way-out" "save-it-for-later" "not-yet" "the-orchard" "four-corners"
        ),
        chapter!("The simple predator" in "simple":
            "slippery" "shake-it-off" "special-delivery" "the-cup" "the-bottle" "both-pockets"
        ),
        chapter!("The interceptor" in "interceptor":
            "the-feint" "wrong-footed" "open-field" "false-trail" "crossed-wires" "the-pyramid"
        ),
        chapter!("The tracker" in "tracker":
            "no-fooling-it" "a-useful-fool" "sure-footed" "head-start" "open-the-door" "lap-of-honour"
        ),
        chapter!("Mixed company" in "mixed":
            "odd-couple" "there-and-back" "full-house" "the-pagoda" "the-last-word"
        ),
        chapter!("Bonus" in "bonus": "the-long-night"),
    ]
});
