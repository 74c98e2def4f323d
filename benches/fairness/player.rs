//! Playing one attempt, frame by frame.

use crate::keyboard::{Key, Keyboard};
use std::time::Duration;
use yellowline::arcade::{Phase, Run};
use yellowline::level::Level;
use yellowline::rules::Game;

const FRAME: Duration = Duration::from_millis(16);
/// An attempt that lasts this long counts as not cleared.
pub const PATIENCE: Duration = Duration::from_secs(90);

/// Someone at the keys.
pub trait Player {
    /// The keys that go down or up in the frame at `now`.
    fn keys(&mut self, now: Duration, game: &Game, keyboard: &Keyboard) -> Vec<Key>;
}

/// How an attempt went.
pub struct Trial {
    pub phase: Phase,
    pub score: u32,
    pub time: Duration,
}

impl Trial {
    pub fn of(run: &Run, time: Duration) -> Self {
        Self { phase: run.phase(), score: run.score(), time }
    }
}

/// A run that starts on `level`, so that the game's own scoring counts the points.
pub fn run_on(level: &Level) -> Run {
    let replay = serde_json::json!({"seed": 0, "attempts": [{"level": level, "moves": ""}]});
    Run::replaying(&serde_json::from_value(replay).expect("this is a replay's shape"))
}

/// Plays `level` until the attempt ends or patience runs out.
pub fn attempt(level: &Level, mut player: impl Player) -> Trial {
    let (mut run, mut keyboard) = (run_on(level), Keyboard::new(level));
    let mut now = Duration::ZERO;
    while run.phase() == Phase::Playing && now < PATIENCE {
        let keys = player.keys(now, run.game(), &keyboard);
        keyboard.frame(now, keys, |event| run.apply(event));
        now += FRAME;
    }
    Trial::of(&run, now)
}
