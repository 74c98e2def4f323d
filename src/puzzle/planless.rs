//! A player with no plan. The keys that it needs tell how much thought a level asks for.

use super::seen::Seen;
use crate::job;
use crate::rules::{Event, Game, KeyScope, Outcome, Pos, Tile, Timing, Walk};
use std::cmp::Reverse;
use std::ops::RangeInclusive;

/// The keys in which a player with no plan wins `game`, or `None` if it has not after `most_keys`,
/// or has run out of positions.
///
/// It heads for the nearest berry, or else for an exit, and never steps into a capture. When it
/// has no new position to go to, it undoes, which is a key too. Three players with different
/// habits try, and the luckiest counts.
///
/// It is meant for boards of a puzzle's size: each berry costs a walk over the whole board.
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
pub fn effort(game: &Game, most_keys: usize) -> Option<usize> {
    let mut player = Planless::new(game);
    Habit::ALL.into_iter().filter_map(|habit| job::complete(player.play(habit, most_keys))).min()
}

/// How a player tells which way the goal lies, and which turn it tries first of two that are as good.
#[derive(Clone, Copy)]
enum Habit {
    WalksUpward,
    WalksSideways,
    Beeline,
}

impl Habit {
    const ALL: [Self; 3] = [Self::WalksUpward, Self::WalksSideways, Self::Beeline];
}

struct Target {
    at: Pos,
    tile: Tile,
    walk: Walk,
}

pub(super) struct Planless<'a> {
    start: &'a Game,
    targets: Vec<Target>,
    /// The keys that all its tries have pressed.
    pub pressed: u64,
}

/// A position on the way, and the turns from it that are left to try, the best last.
struct Fork {
    game: Game,
    turns: [Event; Event::ALL.len()],
    left: usize,
}

impl<'a> Planless<'a> {
    pub fn new(start: &'a Game) -> Self {
        let grid = start.board().terrain().grid();
        let places = [Tile::Berry, Tile::Exit].into_iter().flat_map(|tile| grid.find(tile));
        let target = |at| Target { at, tile: grid.get(at), walk: Walk::new(grid, [at], |_| true) };
        Self { start, targets: places.map(target).collect(), pressed: 0 }
    }

    /// As [`effort`], if that is within `keys`. It gives up as soon as the first player fails, or
    /// any wins too early, and so is quick to turn a level down.
    pub async fn effort_within(&mut self, keys: RangeInclusive<usize>) -> Option<usize> {
        let [first, others @ ..] = Habit::ALL;
        let mut fewest = self.play(first, *keys.end()).await?;
        for habit in others {
            keys.contains(&fewest).then_some(())?;
            fewest = self.play(habit, fewest).await.unwrap_or(fewest);
        }
        keys.contains(&fewest).then_some(fewest)
    }

    async fn play(&mut self, habit: Habit, most_keys: usize) -> Option<usize> {
        let (mut seen, mut next) = (Seen::default(), self.start.clone());
        seen.insert(&next, KeyScope::Lasting);
        // Forks that were undone stay beyond `depth`, for their buffers.
        let (mut way, mut depth) = (vec![self.fork(next.clone(), habit)], 0_usize);
        for keys in 1..=most_keys {
            self.pressed += 1;
            if keys % 1024 == 0 {
                job::pause().await;
            }
            let here = &mut way[depth];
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
                let fork = self.fork(next, habit);
                next = match way.get_mut(depth) {
                    Some(old) => std::mem::replace(old, fork).game,
                    None => way.push_mut(fork).game.clone(),
                };
            }
        }
        None
    }

    fn fork(&self, game: Game, habit: Habit) -> Fork {
        let (prey, terrain) = (game.board().prey(), game.board().terrain());
        let wanted = game.goal();
        let targets =
            self.targets.iter().filter(|it| it.tile == wanted && terrain.get(it.at) == wanted);
        let distance = |from: Pos, target: &Target| match habit {
            Habit::Beeline => from.squared_distance(target.at),
            Habit::WalksUpward | Habit::WalksSideways => target.walk.to(from).unwrap_or(u32::MAX),
        };
        let mut ranked = Event::ALL.map(|turn| {
            (targets.clone().map(|target| distance(turn.landing(prey), target)).min(), turn)
        });
        if matches!(habit, Habit::WalksUpward) {
            ranked.reverse();
        }
        ranked.sort_by_key(|&(distance, _)| Reverse(distance));
        Fork { game, turns: ranked.map(|(_, turn)| turn), left: ranked.len() }
    }
}
