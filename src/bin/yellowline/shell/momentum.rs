//! How a list rolls on after the finger that flung it has lifted.

use std::time::Duration;

/// Speeds are in units a second. Below this one the list stops.
const CRAWLING: f32 = 40.0;
/// Above this one, nobody can aim at a row.
const FAST: f32 = 200.0;
const FASTEST: f32 = 5000.0;
/// How quickly the speed dies away, and how quickly it follows the finger, per second.
const FRICTION: f32 = 3.5;
const GRIP: f32 = 30.0;

#[derive(Default)]
pub struct Momentum {
    speed: f32,
    /// Since the speed was last measured.
    pushed: f32,
}

impl Momentum {
    pub fn push(&mut self, distance: f32) {
        self.pushed += distance;
    }

    /// Takes in a frame during which the finger was down.
    pub fn measure(&mut self, elapsed: Duration) {
        let seconds = elapsed.as_secs_f32();
        if seconds > 0.0 {
            let latest = (std::mem::take(&mut self.pushed) / seconds).clamp(-FASTEST, FASTEST);
            self.speed = latest + (self.speed - latest) * (-GRIP * seconds).exp();
        }
    }

    pub fn is_rolling(&self) -> bool {
        self.speed.abs() > CRAWLING
    }

    pub fn is_fast(&self) -> bool {
        self.speed.abs() > FAST
    }

    /// Gives how far the list goes in `elapsed`.
    pub fn roll(&mut self, elapsed: Duration) -> f32 {
        let before = self.speed;
        self.speed *= (-FRICTION * elapsed.as_secs_f32()).exp();
        (before - self.speed) / FRICTION
    }
}
