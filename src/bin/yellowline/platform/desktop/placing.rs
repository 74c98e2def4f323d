//! The window's size and full screen, kept from one start to the next.

use super::Display;
use crate::shell::{SMALLEST_WINDOW, USUAL_WINDOW};
use crate::store::{Store, WindowSettings};
use glam::{Vec2, vec2};

/// No monitor is larger, so more is a slip in the file.
const LARGEST_WINDOW: Vec2 = vec2(8192.0, 8192.0);

pub struct Placer {
    /// Outside full screen, in points.
    pub windowed: Vec2,
    pub full_screen: bool,
    /// The size in the last frame.
    seen: Option<Vec2>,
}

impl Placer {
    pub fn new(saved: Option<WindowSettings>) -> Self {
        let windowed = saved.map_or(USUAL_WINDOW, |it| vec2(it.width.into(), it.height.into()));
        let full_screen = saved.is_some_and(|it| it.full_screen);
        Self {
            windowed: windowed.clamp(SMALLEST_WINDOW / 2.0, LARGEST_WINDOW),
            full_screen,
            seen: None,
        }
    }

    /// Brings the window to the `full_screen` that is wanted, and stores any change. Tells whether
    /// its size has changed.
    pub fn follow(
        &mut self,
        points: Vec2,
        full_screen: bool,
        display: &Display,
        store: &mut Store,
    ) -> bool {
        let before = self.seen.replace(points);
        let is_resized = before.is_some_and(|before| before != points);
        let is_switched = std::mem::replace(&mut self.full_screen, full_screen) != full_screen;
        if is_switched || (before.is_none() && (full_screen || points != self.windowed)) {
            display.set_full_screen(full_screen, self.windowed);
        }
        // On Windows a minimised window is a speck.
        let is_chosen = is_resized && !full_screen && !is_switched && points.min_element() > 50.0;
        if is_chosen {
            self.windowed = points;
        }
        if is_chosen || is_switched {
            let (width, height) = (self.windowed.x as u16, self.windowed.y as u16);
            store.settings.edit().window = Some(WindowSettings { width, height, full_screen });
        }
        is_resized
    }
}
