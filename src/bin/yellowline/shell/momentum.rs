//! Inertial scrolling: a list keeps moving after the finger that flung it has lifted.

use std::time::Duration;

// Speeds are in units of the canvas per second.

/// Below this speed the list stops.
const SLOWEST: f32 = 40.0;
/// Above this speed nobody can aim at a row.
const FAST: f32 = 200.0;
const FASTEST: f32 = 5000.0;
/// The rate at which the speed decays, per second.
const FRICTION: f32 = 3.5;
/// The rate at which the measured speed follows the finger's, per second.
const SMOOTHING: f32 = 30.0;

/// The speed at which a list scrolls on after a fling.
#[derive(Default)]
pub struct Momentum {
    speed: f32,
    /// How far the finger has dragged since the speed was last measured.
    dragged: f32,
}

impl Momentum {
    pub fn add_drag(&mut self, distance: f32) {
        self.dragged += distance;
    }

    /// Updates the speed after a frame during which the finger was down.
    pub fn measure_speed(&mut self, elapsed: Duration) {
        let seconds = elapsed.as_secs_f32();
        if seconds > 0.0 {
            let latest = (std::mem::take(&mut self.dragged) / seconds).clamp(-FASTEST, FASTEST);
            self.speed = latest + (self.speed - latest) * (-SMOOTHING * seconds).exp();
        }
    }

    pub fn is_moving(&self) -> bool {
        self.speed.abs() > SLOWEST
    }

    pub fn is_fast(&self) -> bool {
        self.speed.abs() > FAST
    }

    /// Lets `elapsed` pass, and returns how far the list moves in that time.
    pub fn advance(&mut self, elapsed: Duration) -> f32 {
        let before = self.speed;
        self.speed *= (-FRICTION * elapsed.as_secs_f32()).exp();
        (before - self.speed) / FRICTION
    }
}
