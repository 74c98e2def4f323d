//! The window backend for Windows and macOS, where miniquad's own calls are enough. `x11` has the
//! same methods for Linux.

use super::TITLE;
use super::event_queue::EventQueue;
use crate::input::Input;
use glam::Vec2;
use macroquad::miniquad::window;
use std::sync::Arc;
use std::time::Duration;

pub struct MiniquadBackend {
    /// The title that the window opens with.
    pub title: String,
}

impl MiniquadBackend {
    pub fn connect(_queue: Arc<EventQueue>) -> anyhow::Result<Arc<Self>> {
        // Close the console window that Windows opens for a program started from Explorer. If the
        // game was started from a terminal, attach to that again.
        #[cfg(windows)]
        let _ = winsafe::FreeConsole()
            .and_then(|()| winsafe::AttachConsole(winsafe::PidParent::Parent));
        Ok(Arc::new(Self { title: TITLE.into() }))
    }

    /// The size to ask miniquad for, to get a window of `points`.
    pub fn initial_size(&self, points: Vec2) -> Vec2 {
        points
    }

    /// These systems always have vsync, so the period need only be shorter than any monitor's.
    pub fn refresh_period(&self) -> Option<Duration> {
        Some(Duration::from_millis(2))
    }

    /// `windowed_size` is the size outside full screen, in points.
    pub fn set_full_screen(&self, full_screen: bool, windowed_size: Vec2) {
        window::set_fullscreen(full_screen);
        // On Windows miniquad neither goes back to the old size nor scales the first one.
        if cfg!(windows) && !full_screen {
            let pixels = (windowed_size * window::dpi_scale()).round();
            window::set_window_size(pixels.x as u32, pixels.y as u32);
        }
    }

    /// Enables the input method (IME) only while a text field is open.
    pub fn set_takes_text(&self, takes_text: bool) {
        window::set_ime_enabled(takes_text);
    }

    /// Whether to use an input that macroquad reports. Here macroquad is the only source.
    pub fn accepts_macroquad_input(_input: &Input) -> bool {
        true
    }
}
