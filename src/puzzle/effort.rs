//! Effort, the measure of a puzzle's difficulty: how many keys a player with no plan must press.
//!
//! That player is a greedy depth-first search. It always tries the move that leads nearest to its
//! target, and backtracks by undoing.

use super::transposition_table::TranspositionTable;
use crate::job;
use crate::rules::{DistanceMap, Event, Game, KeyScope, Outcome, Pos, Tile, Timing};
use std::cmp::Reverse;
use std::ops::RangeInclusive;

/// The number of keys that a player with no plan presses to win `game`. `None` if it has not won
/// after `max_keys`, or has run out of positions.
///
/// The player heads for the nearest berry, or else for an exit, and never steps into a capture.
/// When it has no new position to go to, it undoes, which is a key too. Three players with
/// different strategies try, and the luckiest counts.
///
/// This is meant for boards of a puzzle's size, since each berry costs a search of the whole board.
///
/// ```
/// use yellowline::level::Level;
/// use yellowline::puzzle::effort;
/// use yellowline::rules::Game;
///
/// let level: Level = "L#@..>".parse()?;
/// assert_eq!(effort(&Game::new(&level.setup), 100), Some(3));
/// # Ok::<(), yellowline::level::TextError>(())
/// ```
pub fn effort(game: &Game, max_keys: usize) -> Option<usize> {
    let mut player = GreedyPlayer::new(game);
    Strategy::ALL
        .into_iter()
        .filter_map(|strategy| job::complete(player.play(strategy, max_keys)))
        .min()
}

/// How a player measures the distance to its target, by walking or in a straight line, and which of
/// two equally good turns it tries first.
#[derive(Clone, Copy)]
enum Strategy {
    WalkVerticalFirst,
    WalkHorizontalFirst,
    StraightLine,
}

impl Strategy {
    const ALL: [Self; 3] = [Self::WalkVerticalFirst, Self::WalkHorizontalFirst, Self::StraightLine];
}

/// A berry or an exit, with the walking distance to it from every tile.
struct Target {
    at: Pos,
    tile: Tile,
    walk: DistanceMap,
}

/// The simulated player whose key presses measure a puzzle's effort.
pub(super) struct GreedyPlayer<'a> {
    start: &'a Game,
    targets: Vec<Target>,
    /// The keys that it has pressed, over all strategies.
    pub keys_pressed: u64,
}

/// One level of the depth-first search: a position and its turns, the best last. The first `left`
/// of them are still to be tried.
struct StackFrame {
    game: Game,
    turns: [Event; Event::ALL.len()],
    left: usize,
}

impl<'a> GreedyPlayer<'a> {
    pub fn new(start: &'a Game) -> Self {
        let grid = start.board().terrain().grid();
        let places = [Tile::Berry, Tile::Exit].into_iter().flat_map(|tile| grid.find(tile));
        let target =
            |at| Target { at, tile: grid.get(at), walk: DistanceMap::new(grid, [at], |_| true) };
        Self { start, targets: places.map(target).collect(), keys_pressed: 0 }
    }

    /// The [`effort()`], if that is in the range `keys`. It gives up as soon as the first strategy
    /// fails or any wins too early, so it rejects a level quickly.
    pub async fn effort_within(&mut self, keys: RangeInclusive<usize>) -> Option<usize> {
        let [first, others @ ..] = Strategy::ALL;
        let mut fewest = self.play(first, *keys.end()).await?;
        for strategy in others {
            keys.contains(&fewest).then_some(())?;
            fewest = self.play(strategy, fewest).await.unwrap_or(fewest);
        }
        keys.contains(&fewest).then_some(fewest)
    }

    async fn play(&mut self, strategy: Strategy, max_keys: usize) -> Option<usize> {
        let (mut seen, mut next) = (TranspositionTable::default(), self.start.clone());
        seen.insert(&next, KeyScope::Lasting);
        // Frames that were undone stay on the stack beyond `depth`, so that their buffers are
        // reused.
        let (mut stack, mut depth) = (vec![self.frame(next.clone(), strategy)], 0_usize);
        for keys in 1..=max_keys {
            self.keys_pressed += 1;
            if keys % 1024 == 0 {
                job::pause().await;
            }
            let here = &mut stack[depth];
            let mut has_stepped = false;
            while !has_stepped && here.left > 0 {
                here.left -= 1;
                next.clone_from(&here.game);
                match next.observe(here.turns[here.left], Timing::Turns, |_| {}) {
                    Ok(Outcome::Won) => return Some(keys),
                    Ok(Outcome::Playing) => has_stepped = seen.insert(&next, KeyScope::Lasting),
                    _ => {}
                }
            }
            depth = if has_stepped { depth + 1 } else { depth.checked_sub(1)? };
            if has_stepped {
                let frame = self.frame(next, strategy);
                next = match stack.get_mut(depth) {
                    Some(old) => std::mem::replace(old, frame).game,
                    None => stack.push_mut(frame).game.clone(),
                };
            }
        }
        None
    }

    fn frame(&self, game: Game, strategy: Strategy) -> StackFrame {
        let (prey, terrain) = (game.board().prey(), game.board().terrain());
        let wanted = game.target_tile();
        let targets =
            self.targets.iter().filter(|it| it.tile == wanted && terrain.get(it.at) == wanted);
        let distance = |from: Pos, target: &Target| match strategy {
            Strategy::StraightLine => from.squared_distance(target.at),
            Strategy::WalkVerticalFirst | Strategy::WalkHorizontalFirst => {
                target.walk.to(from).unwrap_or(u32::MAX)
            }
        };
        // Each turn, with the distance from where it leads to the nearest target.
        let mut ranked = Event::ALL.map(|turn| (u32::MAX, turn));
        for target in targets {
            for (nearest, turn) in &mut ranked {
                *nearest = distance(turn.destination(prey), target).min(*nearest);
            }
        }
        if matches!(strategy, Strategy::WalkVerticalFirst) {
            ranked.reverse();
        }
        ranked.sort_by_key(|&(distance, _)| Reverse(distance));
        StackFrame { game, turns: ranked.map(|(_, turn)| turn), left: ranked.len() }
    }
}
