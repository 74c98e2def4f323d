//! A player who does as a tip says can still win.

use yellowline::job::Watch;
use yellowline::level::{Level, Moves};
use yellowline::puzzle::{Budget, campaign, solve};
use yellowline::rules::Game;

/// Each order that a tip gives, and the turns that a player might take it to mean.
const ORDERS: [(&str, &[&str]); 11] = [
    ("Walk to the exit", &["RRRRRR"]),
    ("Press it, and the predator steps there", &["U"]),
    ("Lead it away first", &["R", "RR"]),
    ("When one hedge no longer holds it, use the other", &["U", "URRRRRR"]),
    ("Step away from the exit, then wait one turn", &["R."]),
    ("From the nearest corner, one wait", &["RR."]),
    ("From the left edge, one wait", &["LLL."]),
    ("Watch the dots while you wait", &[".", "........"]),
    ("Run from them first", &["L", "LLLL"]),
    ("Let it slide round the walls", &[".", "........"]),
    ("Feint to the right, then wait a turn or two", &["R.", "R.."]),
];

/// A sentence that starts with one of these is an order.
const VERBS: [&str; 15] = [
    "Feint", "Go", "Hold", "Keep", "Lead", "Let", "Move", "Press", "Put", "Run", "Stay", "Step",
    "Use", "Walk", "Watch",
];

fn levels() -> impl Iterator<Item = &'static Level> {
    campaign().iter().flat_map(|chapter| &chapter.levels)
}

fn is_winnable_after(level: &Level, turns: &str) -> bool {
    let mut game = Game::new(&level.setup);
    turns.parse::<Moves>().unwrap().0.into_iter().all(|turn| game.turn(turn).is_ok())
        && solve(&game, Budget::default(), &Watch::default()).verdict.par().is_some()
}

#[test]
fn obeying_a_tip_leaves_the_level_winnable() {
    for (order, readings) in ORDERS {
        let level = levels().find(|level| level.tip.as_str().contains(order)).expect(order);
        for turns in readings {
            assert!(is_winnable_after(level, turns), "{} is lost by {turns}", level.name);
        }
    }
}

#[test]
fn every_order_and_every_mention_of_a_wait_is_tried() {
    for sentence in levels().flat_map(|level| level.tip.as_str().split(". ")) {
        let is_order = sentence.split([' ', ',']).next().is_some_and(|word| VERBS.contains(&word));
        if is_order || sentence.to_lowercase().contains("wait") {
            assert!(ORDERS.iter().any(|(order, _)| sentence.contains(order)), "{sentence}");
        }
    }
}
