//! A player with human limits.

use crate::foresight::{Berries, Future};
use crate::hand::{Hand, Stroke, Timing};
use crate::keyboard::{Key, Keyboard};
use crate::player::Player;
use std::cmp::Reverse;
use std::time::Duration;
use yellowline::level::Level;
use yellowline::random::Random;
use yellowline::rules::{Direction, Game, Grid, Setup};

/// The time from seeing something to the first key that it can change.
const REACTION: Duration = Duration::from_millis(250);
/// How far past what it sees the bot can imagine. The reaction time is part of this.
const FORESIGHT: Duration = Duration::from_millis(700);
/// The time between two looks at the board, and the least between two strokes.
const BEAT: Duration = Duration::from_millis(96);
/// Each wait this long for a berry makes it bolder, so that it does not sit out a stand-off.
const NERVE: Duration = Duration::from_secs(4);
/// What a stroke must gain, so that the bot does not fidget.
const STROKE_COST: i32 = 8;

/// Whether the bot sees predators.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sight {
    Sighted,
    Blind,
}

/// On each beat it imagines some plans, and commits to the start of the best one.
pub struct Bot {
    sight: Sight,
    hand: Hand,
    berries: Berries,
    next_look: Duration,
    /// How many berries and pits were gone at the last look, and when that last changed.
    cleared: usize,
    last_success: Duration,
}

impl Bot {
    pub fn new(level: &Level, sight: Sight, random: Random) -> Self {
        let (hand, berries) = (Hand::new(random), Berries::new(level.setup.grid()));
        let (next_look, cleared, last_success) = Default::default();
        Self { sight, hand, berries, next_look, cleared, last_success }
    }

    /// The plan with the most progress less danger.
    fn choose(&self, now: Duration, game: &Game, keyboard: &Keyboard) -> Vec<Stroke> {
        let until_free = |game: &Game| {
            Timing::ALL.map(|timing| {
                let mut future = Future::new(game.clone(), keyboard.clone(), &self.berries, now);
                for (time, key) in self.hand.intentions() {
                    future.advance(timing.shift(time), [key]);
                }
                future.advance(Timing::Early.shift(now + REACTION), []);
                (timing, future)
            })
        };
        let (alone, hunted) = (until_free(&without_predators(game)), until_free(game));
        let end = now + FORESIGHT;
        let boldness = 1 + (now - self.last_success).div_duration_f32(NERVE) as i32;

        let progress = |plan: &[Stroke]| {
            expected(&alone, plan, end, Future::progress)
                - STROKE_COST * plan.len() as i32 / boldness
        };
        let plans = plans(self.hand.latest(), now + REACTION, end);
        let mut ranked: Vec<_> = plans.iter().map(|plan| (progress(plan), plan)).collect();
        ranked.sort_by_key(|&(progress, _)| Reverse(progress));
        if self.sight == Sight::Blind {
            return ranked[0].1.clone();
        }

        let (mut best_worth, mut best) = (i32::MIN, ranked[0].1);
        for (progress, plan) in ranked {
            // Danger only subtracts, so no later plan can win. This skips most of the work.
            if progress <= best_worth {
                break;
            }
            let worth = progress - expected(&hunted, plan, end, Future::danger) / boldness;
            if worth > best_worth {
                (best_worth, best) = (worth, plan);
            }
        }
        best.clone()
    }
}

impl Player for Bot {
    fn keys(&mut self, now: Duration, game: &Game, keyboard: &Keyboard) -> Vec<Key> {
        if now >= self.next_look {
            self.next_look = now + BEAT;
            let cleared = game.board().terrain().cleared().len();
            if cleared > self.cleared {
                (self.cleared, self.last_success) = (cleared, now);
                self.berries = Berries::new(without_predators(game).board().terrain().grid());
            }
            let plan = self.choose(now, game, keyboard);
            if let Some(&stroke) = plan.first().filter(|first| first.at < now + REACTION + BEAT) {
                self.hand.commit(stroke);
            }
        }
        self.hand.take_due(now)
    }
}

/// No change; one stroke at any time; or one in the first beat and another whole beats later.
fn plans(latest: Stroke, start: Duration, end: Duration) -> Vec<Vec<Stroke>> {
    let after = |previous: Stroke, from: Duration, every: Duration| {
        let times = (0..).map(move |count| from + every * count).take_while(move |&at| at < end);
        times.filter(move |&at| at >= previous.at + BEAT).flat_map(move |at| {
            let holds = Direction::ALL.map(Some).into_iter().chain([None]);
            let changes = holds.filter(move |&to| to != previous.to);
            changes.map(move |to| Stroke { at, from: previous.to, to })
        })
    };
    let mut plans = vec![Vec::new()];
    for first in after(latest, start, BEAT / 3) {
        plans.push(vec![first]);
        if first.at < start + BEAT {
            plans.extend(after(first, first.at, BEAT).map(|second| vec![first, second]));
        }
    }
    plans
}

/// The sum of `measure` over every timing of `plan`: the bot knows that its hand errs.
fn expected<'a>(
    starts: &[(Timing, Future<'a>)],
    plan: &[Stroke],
    end: Duration,
    measure: fn(&Future<'a>) -> i32,
) -> i32 {
    let outcome = |(timing, start): &(Timing, Future<'a>)| {
        let mut future = start.clone();
        let mut strokes = plan.iter().peekable();
        // Judged on the way too, or it would put off for ever whatever can be done at the end.
        let mut judge = |time| {
            let when = |stroke: &Stroke| timing.shift(stroke.at);
            while let Some(stroke) = strokes.next_if(|stroke| when(stroke) <= time) {
                future.advance(when(stroke), stroke.keys());
            }
            future.advance(time, []);
            measure(&future)
        };
        judge(end - 2 * BEAT) + judge(end)
    };
    starts.iter().map(outcome).sum()
}

fn without_predators(game: &Game) -> Game {
    let terrain = game.board().terrain();
    let mut grid = Grid::clone(terrain.grid());
    terrain.cleared().iter().for_each(|&pos| grid.set(pos, terrain.get(pos)));
    Game::new(&Setup::new(grid, game.board().prey()))
}
