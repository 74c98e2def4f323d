//! Wording that several screens share.

use std::time::Duration;
use yellowline::level::Level;
use yellowline::rules::{Game, Outcome};

/// A time to a tenth of a second, such as "1.5 s".
pub fn seconds(time: Duration) -> String {
    format!("{:.1} s", time.as_secs_f32())
}

/// `word` with a capital first letter. It must start with an ASCII letter, as the names of tiles
/// and predators do.
pub fn capitalised(word: impl ToString) -> String {
    let mut word = word.to_string();
    word[..1].make_ascii_uppercase();
    word
}

/// A count with its noun in the right number: "1 turn", "2 turns".
pub fn count_of(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The level's tip, or else what is left to do in it.
pub fn goal_of(level: &Level, game: &Game) -> String {
    let goal = match (game.berries() > 0, game.has_exit()) {
        _ if !level.tip.is_empty() => level.tip.as_str(),
        _ if game.outcome() != Outcome::Playing => "",
        (true, true) => "Take every berry, then reach the exit.",
        (true, false) => "Take every berry.",
        (false, true) => "Reach the exit.",
        (false, false) => "This level has no berry and no exit. Stay free for as long as you can.",
    };
    goal.into()
}
