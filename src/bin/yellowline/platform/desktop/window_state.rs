//! The window's size and full-screen state, which are saved from one start to the next.

use super::WindowBackend;
use crate::shell::{DEFAULT_WINDOW_SIZE, SMALLEST_WINDOW};
use crate::store::{Store, WindowSettings};
use glam::{Vec2, vec2};

/// No monitor is larger, so a larger saved size is a mistake in the settings file.
const LARGEST_WINDOW: Vec2 = vec2(8192.0, 8192.0);

/// Windows reports a minimised window as resized to less than this height, in points.
const MINIMISED_SIDE: f32 = 50.0;

/// Sizes are in points, which are pixels divided by the display's scale.
pub struct WindowState {
    /// The size that the window has when it is not full screen.
    pub windowed_size: Vec2,
    pub full_screen: bool,
    /// The size in the last frame, or `None` before the first.
    last_size: Option<Vec2>,
}

impl WindowState {
    pub fn new(saved: Option<WindowSettings>) -> Self {
        let size = saved.map_or(DEFAULT_WINDOW_SIZE, |it| vec2(it.width.into(), it.height.into()));
        Self {
            windowed_size: size.clamp(SMALLEST_WINDOW / 2.0, LARGEST_WINDOW),
            full_screen: saved.is_some_and(|it| it.full_screen),
            last_size: None,
        }
    }

    /// Call it in each frame with the window's `size`. It enters or leaves `full_screen` as asked,
    /// saves any change in the settings, and returns whether the size has changed.
    pub fn update(
        &mut self,
        size: Vec2,
        full_screen: bool,
        backend: &WindowBackend,
        store: &mut Store,
    ) -> bool {
        let last_size = self.last_size.replace(size);
        let is_resized = last_size.is_some_and(|last_size| last_size != size);
        let is_toggled = std::mem::replace(&mut self.full_screen, full_screen) != full_screen;
        if is_toggled || (last_size.is_none() && (full_screen || size != self.windowed_size)) {
            backend.set_full_screen(full_screen, self.windowed_size);
        }
        let is_resized_by_user =
            is_resized && !full_screen && !is_toggled && size.min_element() > MINIMISED_SIDE;
        if is_resized_by_user {
            self.windowed_size = size;
        }
        if is_resized_by_user || is_toggled {
            let (width, height) = (self.windowed_size.x as u16, self.windowed_size.y as u16);
            store.settings.edit().window = Some(WindowSettings { width, height, full_screen });
        }
        is_resized
    }
}
