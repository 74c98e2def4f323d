//! What a board sounds like: its steps, its danger and its streaks.

use super::Venue;
use crate::platform::Sound;
use std::time::Duration;

/// A streak ends when nothing has added to it for this long.
const STREAK_LAPSES: Duration = Duration::from_millis(2500);

#[derive(Default)]
pub struct Sounds {
    /// Those of this frame. Many events in one frame make each sound once.
    due: Vec<Sound>,
    streak: u8,
    last_gain: Duration,
    last_pulse: Duration,
    has_ticked: bool,
}

impl Sounds {
    pub fn add(&mut self, sound: Sound) {
        self.due.retain(|old| std::mem::discriminant(old) != std::mem::discriminant(&sound));
        self.due.push(sound);
    }

    /// Adds a sound whose pitch climbs with each that follows soon after.
    pub fn add_gain(&mut self, sound: fn(u8) -> Sound, now: Duration) {
        let goes_on = self.streak > 0 && now < self.last_gain + STREAK_LAPSES;
        (self.streak, self.last_gain) =
            (if goes_on { self.streak.saturating_add(1) } else { 1 }, now);
        self.add(sound(self.streak - 1));
    }

    pub fn tick(&mut self) {
        self.has_ticked = true;
    }

    /// `danger` is from 0, with no predator on its way, to 1, with one about to catch.
    pub fn play(&mut self, danger: f32, cx: &impl Venue) {
        let percent = (danger * 100.0) as u8;
        if std::mem::take(&mut self.has_ticked) {
            self.add(Sound::Paws(percent));
            if danger > 0.4
                && cx.now() >= self.last_pulse + Duration::from_secs_f32(1.1 - 0.75 * danger)
            {
                self.last_pulse = cx.now();
                self.add(Sound::Pulse(percent));
            }
        }
        // A footstep would only muddy anything that it led to.
        let is_eventful = self.due.iter().any(|it| matches!(it, Sound::Berry(_) | Sound::Win));
        self.due
            .drain(..)
            .filter(|&it| it != Sound::Step || !is_eventful)
            .for_each(|it| cx.sound(it));
    }
}
