//! Tests of the library through its public API, and the helpers that they share.

mod bots;
mod charger;
mod controls;
mod goals;
mod harden;
mod imports;
mod lab;
mod lessons;
mod level_text;
mod line;
mod maps;
mod model;
mod moving_parts;
mod packs;
mod play;
mod scenarios;
mod scene_text;
mod solver;
mod trackers;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use yellowline::level::{Level, Moves, board_text};
use yellowline::rules::{Event, Game};

/// A level from its rows, separated by spaces.
fn level(rows: &str) -> Level {
    rows.split_whitespace().collect::<Vec<_>>().join("\n").parse().unwrap()
}

fn game(rows: &str) -> Game {
    Game::new(&level(rows).setup)
}

fn events(text: &str) -> Vec<Event> {
    text.parse::<Moves>().unwrap().0
}

/// The game after `moves`, in real time.
fn after(rows: &str, moves: &str) -> Game {
    let mut game = game(rows);
    events(moves).into_iter().for_each(|event| _ = game.apply(event));
    game
}

/// The board as one line of text, with spaces between its rows.
fn rows(game: &Game) -> String {
    board_text(game.board()).trim().replace('\n', " ")
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Rows of up to `side` by `side` tiles, drawn from `palette`, with one prey.
fn any_rows(side: usize, palette: &'static str) -> impl Strategy<Value = String> {
    let tiles = prop::collection::vec(prop::sample::select(palette.as_bytes()), side * side);
    (2..=side, 2..=side, tiles, any::<prop::sample::Index>()).prop_map(
        |(width, height, mut tiles, prey)| {
            tiles[prey.index(width * height)] = b'@';
            let rows: Vec<_> =
                tiles.chunks(width).take(height).map(String::from_utf8_lossy).collect();
            rows.join(" ")
        },
    )
}
