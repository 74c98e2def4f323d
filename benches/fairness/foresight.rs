//! Playing ahead in the mind, and judging what comes of it.

use crate::keyboard::{Key, Keyboard};
use std::sync::Arc;
use std::time::Duration;
use yellowline::rules::{Game, Grid, Outcome, Pos, Tile, Walk};

// Worth is counted in steps toward the next berry.
const BERRY: i32 = 8;
const WIN: i32 = 30;
const CAPTURE: i32 = 500;
/// What an event costs for each predator, by its reach.
const CLOSENESS: [i32; 4] = [0, 12, 5, 1];

/// The way to each berry that is left.
pub struct Berries(Vec<Berry>);

struct Berry {
    at: Pos,
    walk: Walk,
}

impl Berries {
    pub fn new(grid: &Arc<Grid>) -> Self {
        let berry = |at| Berry { at, walk: Walk::new(grid, [at], Tile::is_walkable) };
        Self(grid.find(Tile::Berry).map(berry).collect())
    }

    /// The steps from the prey to the nearest berry of `game`.
    fn nearest(&self, game: &Game) -> i32 {
        let board = game.board();
        let left = self.0.iter().filter(|berry| !board.terrain().cleared().contains(&berry.at));
        left.filter_map(|berry| berry.walk.to(board.prey())).min().unwrap_or(0) as i32
    }
}

/// An imagined game.
#[derive(Clone)]
pub struct Future<'a> {
    game: Game,
    keyboard: Keyboard,
    berries: &'a Berries,
    now: Duration,
    gain: i32,
    danger: i32,
}

impl<'a> Future<'a> {
    pub fn new(game: Game, keyboard: Keyboard, berries: &'a Berries, now: Duration) -> Self {
        Self { game, keyboard, berries, now, gain: 0, danger: 0 }
    }

    /// Goes on to `time`, unless that is past, and then plays `keys`.
    pub fn advance(&mut self, time: Duration, keys: impl IntoIterator<Item = Key>) {
        let Self { game, keyboard, berries, now, gain, danger } = self;
        let mut apply = |event| {
            let report = game.apply(event)?;
            if report.took_berry() {
                // Credit the way to the next berry, or the last of a trail would seem a step back.
                *gain += BERRY + berries.nearest(game);
            }
            *danger += closeness(game);
            Ok(report)
        };
        *now = time.max(*now);
        keyboard.frame(*now, [], &mut apply);
        keyboard.frame(*now, keys, &mut apply);
    }

    /// How much nearer to clearing the round it has come.
    pub fn progress(&self) -> i32 {
        let won = self.game.outcome() == Outcome::Won;
        self.gain + if won { WIN } else { -self.berries.nearest(&self.game) }
    }

    /// What the predators have cost it. It is never negative.
    pub fn danger(&self) -> i32 {
        self.danger + if self.game.outcome() == Outcome::Caught { CAPTURE } else { 0 }
    }
}

fn closeness(game: &Game) -> i32 {
    let board = game.board();
    let reaches = board.predators().iter().map(|each| each.at().reach(board.prey()));
    reaches.filter_map(|reach| CLOSENESS.get(reach as usize)).sum()
}
