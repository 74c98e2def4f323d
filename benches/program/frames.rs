//! Detects the game's frames through the X server's DAMAGE extension, and sends keys through XTEST.

use std::time::{Duration, Instant};
use x11rb::connection::Connection;
use x11rb::protocol::damage::{ConnectionExt as _, ReportLevel};
use x11rb::protocol::xproto::{
    ConnectionExt as _, ImageFormat, KEY_PRESS_EVENT, KEY_RELEASE_EVENT,
};
use x11rb::protocol::{Event, xtest::ConnectionExt as _};
use x11rb::rust_connection::RustConnection;

/// A connection to the X server that is told of every change to the screen.
pub struct FrameMonitor {
    server: RustConnection,
    root: u32,
}

impl FrameMonitor {
    pub fn watch(display: &str) -> Self {
        let (server, screen) = x11rb::connect(Some(display)).unwrap();
        let root = server.setup().roots[screen].root;
        server.damage_query_version(1, 1).unwrap().reply().unwrap();
        server
            .damage_create(server.generate_id().unwrap(), root, ReportLevel::RAW_RECTANGLES)
            .unwrap();
        server.flush().unwrap();
        Self { server, root }
    }

    /// When each frame of the next `period` arrived.
    pub fn during(&self, period: Duration) -> Vec<Instant> {
        while self.server.poll_for_event().unwrap().is_some() {}
        let (end, mut frames) = (Instant::now() + period, Vec::new());
        while Instant::now() < end {
            match self.server.poll_for_event().unwrap() {
                // A frame may come in strips, of which one is at the top.
                Some(Event::DamageNotify(damage)) if damage.area.y == 0 => {
                    frames.push(Instant::now())
                }
                Some(_) => {}
                None => std::thread::sleep(Duration::from_micros(500)),
            }
        }
        frames
    }

    /// How long after `act` the pixel at `x`, `y` changes.
    pub fn time_to_change(&self, x: i16, y: i16, act: impl FnOnce()) -> Duration {
        let pixel = || {
            let image =
                self.server.get_image(ImageFormat::Z_PIXMAP, self.root, x, y, 1, 1, u32::MAX);
            image.unwrap().reply().unwrap().data[..3].to_vec()
        };
        let (before, start) = (pixel(), Instant::now());
        act();
        while pixel() == before {
            assert!(start.elapsed().as_secs() < 20, "nothing was drawn");
            std::thread::sleep(Duration::from_micros(500));
        }
        start.elapsed()
    }

    pub fn tap(&self, keycode: u8) {
        for event in [KEY_PRESS_EVENT, KEY_RELEASE_EVENT] {
            self.server.xtest_fake_input(event, keycode, 0, self.root, 0, 0, 0).unwrap();
        }
        self.server.flush().unwrap();
    }
}
