//! The window backend for Linux, which opens a second connection to the X server beside miniquad's.
//!
//! miniquad does not redraw an uncovered window, knows only the first keyboard layout and no dead
//! keys, and hides the window to go full screen. macroquad ends a drag at the window's edge, and
//! empties the clipboard when it sees Ctrl+C. So all input is taken here, before either sees it.
//!
//! This file finds the window and makes requests about it. The `listener` thread reads its events,
//! and decodes keys with `layout` and `dead_keys`.

mod dead_keys;
mod layout;
mod listener;

use super::event_queue::{EventQueue, Shutdown};
use super::startup::exit_without_window;
use super::{TITLE, random_seed};
use crate::input::Input;
use anyhow::Result;
use glam::{Vec2, vec2};
use listener::Listener;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::randr::ConnectionExt as _;
use x11rb::protocol::xproto::{
    self, AtomEnum, ChangeWindowAttributesAux, ConnectionExt as _, EventMask, Window,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        UTF8_STRING, _NET_WM_NAME, _NET_WM_ICON_NAME, _NET_WM_STATE, _NET_WM_STATE_FULLSCREEN,
    }
}

/// The connection to the X server, shared by the game loop and the listener thread.
pub struct X11Backend {
    server: RustConnection,
    screen: xproto::Screen,
    atoms: Atoms,
    /// The unique title that the window opens with. miniquad does not expose its window's id, so
    /// the window is found by this title.
    pub title: String,
    window: OnceLock<Window>,
    wants_full_screen: AtomicBool,
    takes_text: AtomicBool,
}

impl X11Backend {
    /// Connects and starts the listener thread, which pushes the window's events to `queue`. Call
    /// it before the window opens.
    pub fn connect(queue: Arc<EventQueue>) -> Result<Arc<Self>> {
        let (server, screen) = x11rb::connect(None)?;
        let screen = server.setup().roots[screen].clone();
        server.change_window_attributes(
            screen.root,
            &ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY),
        )?;
        let (atoms, title) = (Atoms::new(&server)?.reply()?, format!("{TITLE} {}", random_seed()));
        let backend = Arc::new(Self {
            server,
            screen,
            atoms,
            title,
            window: OnceLock::new(),
            wants_full_screen: false.into(),
            takes_text: false.into(),
        });
        let shared = backend.clone();
        std::thread::spawn(move || {
            let mut listener = Listener::new(&shared).unwrap_or_else(|_| {
                exit_without_window("the X server lacks XInput 2 or XKB; switch them on")
            });
            let listen = || listener.listen(shared.wait_for_window()?, &queue);
            let reason = match catch_unwind(AssertUnwindSafe(listen)) {
                Ok(Err(error)) => error.to_string(),
                Err(_) => "an internal error".into(),
            };
            queue.shut_down(Shutdown::InputFailed(reason));
        });
        Ok(backend)
    }

    /// The size in pixels of a window of `points`, at the desktop's DPI and no larger than the
    /// screen.
    pub fn initial_size(&self, points: Vec2) -> Vec2 {
        let resources =
            x11rb::resource_manager::new_from_resource_manager(&self.server).ok().flatten();
        let dpi =
            resources.and_then(|it| it.get_value("Xft.dpi", "Xft.Dpi").ok()?).unwrap_or(96.0_f32);
        (points * (dpi / 96.0).max(0.5))
            .min(vec2(self.screen.width_in_pixels.into(), self.screen.height_in_pixels.into()))
    }

    /// The time between two refreshes of the fastest monitor, if any reports it.
    pub fn refresh_period(&self) -> Option<Duration> {
        let all =
            self.server.randr_get_screen_resources_current(self.screen.root).ok()?.reply().ok()?;
        let period = |&crtc| {
            let shown = self
                .server
                .randr_get_crtc_info(crtc, all.config_timestamp)
                .ok()?
                .reply()
                .ok()?
                .mode;
            let mode = all.modes.iter().find(|mode| mode.id == shown)?;
            (Duration::from_secs(mode.htotal.into()) * mode.vtotal.into())
                .checked_div(mode.dot_clock)
        };
        all.crtcs.iter().filter_map(period).filter(|period| !period.is_zero()).min()
    }

    /// Asks the window manager to enter or leave full screen. It restores the old size itself.
    pub fn set_full_screen(&self, full_screen: bool, _windowed_size: Vec2) {
        self.wants_full_screen.store(full_screen, Relaxed);
        let Some(&window) = self.window.get() else { return };
        let change = [full_screen.into(), self.atoms._NET_WM_STATE_FULLSCREEN, 0, 1, 0];
        let message = xproto::ClientMessageEvent::new(32, window, self.atoms._NET_WM_STATE, change);
        let managers = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        _ = self
            .server
            .send_event(false, self.screen.root, managers, message)
            .and_then(|_| self.server.flush());
    }

    /// Tells the listener whether a text field is open, since dead keys work only there.
    pub fn set_takes_text(&self, takes_text: bool) {
        self.takes_text.store(takes_text, Relaxed);
    }

    /// Whether to use an `input` that macroquad reports. The listener receives everything except
    /// synthetic mouse events from other programs, so only those are taken from macroquad.
    pub fn accepts_macroquad_input(input: &Input) -> bool {
        matches!(
            input,
            Input::PointerAt(_) | Input::ButtonDown(_) | Input::ButtonUp | Input::Wheel(_)
        )
    }

    /// Blocks until a window with the game's unique title appears.
    fn wait_for_window(&self) -> Result<Window> {
        loop {
            let window = match self.server.wait_for_event()? {
                Event::MapNotify(event) => event.window,
                Event::ReparentNotify(event) => event.window,
                _ => continue,
            };
            let name = self.server.get_property(
                false,
                window,
                self.atoms._NET_WM_NAME,
                AtomEnum::ANY,
                0,
                64,
            )?;
            if name.reply().is_ok_and(|name| name.value == self.title.as_bytes()) {
                return Ok(window);
            }
        }
    }

    /// Stops watching for new windows, gives `window` its real title, and applies a full-screen
    /// request that came before it was found.
    fn attach(&self, window: Window) -> Result<()> {
        self.server.change_window_attributes(
            self.screen.root,
            &ChangeWindowAttributesAux::new().event_mask(EventMask::NO_EVENT),
        )?;
        let Atoms { UTF8_STRING: utf8, _NET_WM_NAME: name, _NET_WM_ICON_NAME: icon_name, .. } =
            self.atoms;
        let [old_name, old_icon_name, latin] =
            [AtomEnum::WM_NAME, AtomEnum::WM_ICON_NAME, AtomEnum::STRING].map(u32::from);
        for (property, encoding) in
            [(name, utf8), (icon_name, utf8), (old_name, latin), (old_icon_name, latin)]
        {
            self.server.change_property8(
                xproto::PropMode::REPLACE,
                window,
                property,
                encoding,
                TITLE.as_bytes(),
            )?;
        }
        self.window.get_or_init(|| window);
        if self.wants_full_screen.load(Relaxed) {
            self.set_full_screen(true, Vec2::ZERO);
        }
        Ok(self.server.flush()?)
    }

    fn is_full_screen(&self, window: Window) -> Result<bool> {
        let states = self
            .server
            .get_property(false, window, self.atoms._NET_WM_STATE, AtomEnum::ATOM, 0, 64)?
            .reply()?;
        Ok(states
            .value32()
            .into_iter()
            .flatten()
            .any(|it| it == self.atoms._NET_WM_STATE_FULLSCREEN))
    }

    /// Wakes the sleeping game loop with a synthetic horizontal scroll. macroquad runs a frame for
    /// that event, and the game ignores it.
    fn wake(&self, window: Window) {
        let scroll = xproto::ButtonPressEvent {
            response_type: xproto::BUTTON_PRESS_EVENT,
            detail: 6,
            event: window,
            ..Default::default()
        };
        _ = self
            .server
            .send_event(false, window, EventMask::NO_EVENT, scroll)
            .and_then(|_| self.server.flush());
    }
}
