//! The window on Windows and macOS, where miniquad's own calls will do.

use super::TITLE;
use super::inbox::Inbox;
use crate::input::Input;
use glam::Vec2;
use macroquad::miniquad::window;
use std::sync::Arc;
use std::time::Duration;

pub struct NativeDisplay {
    pub title: String,
}

impl NativeDisplay {
    pub fn connect(_inbox: Arc<Inbox>) -> anyhow::Result<Arc<Self>> {
        // A console that was opened only for us goes. That of a shell is joined again.
        #[cfg(windows)]
        let _ = winsafe::FreeConsole()
            .and_then(|()| winsafe::AttachConsole(winsafe::PidParent::Parent));
        Ok(Arc::new(Self { title: TITLE.into() }))
    }

    pub fn opening_size(&self, points: Vec2) -> Vec2 {
        points
    }

    /// Here a frame always waits for the monitor, so any limit need only be above its rate.
    pub fn refresh_period(&self) -> Option<Duration> {
        Some(Duration::from_millis(2))
    }

    /// `windowed` is the size outside full screen, in points.
    pub fn set_full_screen(&self, full_screen: bool, windowed: Vec2) {
        window::set_fullscreen(full_screen);
        // On Windows miniquad neither goes back to the old size nor scales the first one.
        if cfg!(windows) && !full_screen {
            let pixels = (windowed * window::dpi_scale()).round();
            window::set_window_size(pixels.x as u32, pixels.y as u32);
        }
    }

    pub fn set_takes_text(&self, takes_text: bool) {
        window::set_ime_enabled(takes_text);
    }

    pub fn heeds(_input: &Input) -> bool {
        true
    }
}
