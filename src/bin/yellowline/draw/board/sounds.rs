//! Collects the sounds of one frame, and adds those that tell of danger and of streaks.

use super::ViewContext;
use crate::platform::Sound;
use std::time::Duration;

/// A streak ends when nothing has added to it for this long.
const STREAK_TIMEOUT: Duration = Duration::from_millis(2500);

/// The sounds that a board has queued in this frame, and the state that times its heartbeat and its
/// streaks.
#[derive(Default)]
pub struct Sounds {
    /// The sounds of this frame, at most one of each kind.
    queued: Vec<Sound>,
    /// How many rising sounds have followed each other.
    streak: u8,
    last_streak_sound: Duration,
    last_pulse: Duration,
    has_ticked: bool,
}

impl Sounds {
    pub fn add(&mut self, sound: Sound) {
        self.queued.retain(|old| std::mem::discriminant(old) != std::mem::discriminant(&sound));
        self.queued.push(sound);
    }

    /// Adds a sound whose pitch climbs with each that follows soon after.
    pub fn add_rising(&mut self, sound: fn(u8) -> Sound, now: Duration) {
        let goes_on = self.streak > 0 && now < self.last_streak_sound + STREAK_TIMEOUT;
        self.streak = if goes_on { self.streak.saturating_add(1) } else { 1 };
        self.last_streak_sound = now;
        self.add(sound(self.streak - 1));
    }

    /// Notes that a predator has stepped in this frame.
    pub fn tick(&mut self) {
        self.has_ticked = true;
    }

    /// Plays the frame's sounds. `danger` runs from 0, with no predator on its way, to 1, with one
    /// about to catch the prey.
    pub fn play(&mut self, danger: f32, cx: &impl ViewContext) {
        let percent = (danger * 100.0) as u8;
        if std::mem::take(&mut self.has_ticked) {
            self.add(Sound::PredatorSteps(percent));
            if danger > 0.4
                && cx.now() >= self.last_pulse + Duration::from_secs_f32(1.1 - 0.75 * danger)
            {
                self.last_pulse = cx.now();
                self.add(Sound::Heartbeat(percent));
            }
        }
        // A footstep is left out if it led to a berry or a win, whose sound it would blur.
        let is_eventful = self.queued.iter().any(|it| matches!(it, Sound::Berry(_) | Sound::Win));
        self.queued
            .drain(..)
            .filter(|&it| it != Sound::Step || !is_eventful)
            .for_each(|it| cx.sound(it));
    }
}
