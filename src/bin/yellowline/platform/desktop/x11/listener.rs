//! The thread that reads the window's X11 events, and turns them into the game's input events.

use super::X11Backend;
use super::dead_keys::DeadKeys;
use super::layout::{KeyState, KeyboardLayout};
use crate::input::{Button, Input};
use crate::platform::desktop::event_queue::{EventQueue, PendingEvents};
use crate::platform::window::{HeldKeys, Keystroke};
use anyhow::Result;
use glam::vec2;
use std::convert::Infallible;
use std::sync::atomic::Ordering::Relaxed;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xinput::{
    ButtonPressEvent, ConnectionExt as _, Device, EventMask as Devices, XIEventMask,
};
use x11rb::protocol::xkb::{ConnectionExt as _, EventType, ID, MapPart, SelectEventsAux};
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt as _, EventMask, Window};

/// The state that decoding keys needs from one event to the next.
pub struct Listener<'a> {
    backend: &'a X11Backend,
    layout: KeyboardLayout,
    dead_keys: DeadKeys,
    held: HeldKeys<u8>,
}

impl<'a> Listener<'a> {
    /// Enables the XInput 2 and XKB extensions, and fetches the keyboard layout.
    pub fn new(backend: &'a X11Backend) -> Result<Self> {
        let server = &backend.server;
        server.xinput_xi_query_version(2, 0)?;
        server.xkb_use_extension(1, 0)?;
        let (changes, parts) = (
            EventType::NEW_KEYBOARD_NOTIFY | EventType::MAP_NOTIFY,
            MapPart::KEY_TYPES | MapPart::KEY_SYMS,
        );
        server.xkb_select_events(
            ID::USE_CORE_KBD.into(),
            0_u16.into(),
            changes,
            parts,
            parts,
            &SelectEventsAux::new(),
        )?;
        let layout = KeyboardLayout::fetch(server)?;
        Ok(Self { backend, layout, dead_keys: DeadKeys::default(), held: HeldKeys::default() })
    }

    /// Pushes the events of `window` to `queue`. It returns only if a request to the server fails.
    pub fn listen(&mut self, window: Window, queue: &EventQueue) -> Result<Infallible> {
        let server = &self.backend.server;
        // An event that is selected through XInput 2 is not also delivered as a core event, so
        // this takes the keyboard and mouse away from miniquad.
        let mask = XIEventMask::KEY_PRESS
            | XIEventMask::KEY_RELEASE
            | XIEventMask::BUTTON_PRESS
            | XIEventMask::BUTTON_RELEASE
            | XIEventMask::MOTION;
        server.xinput_xi_select_events(
            window,
            &[Devices { deviceid: Device::ALL_MASTER.into(), mask: vec![mask] }],
        )?;
        let mask = EventMask::KEY_PRESS
            | EventMask::KEY_RELEASE
            | EventMask::EXPOSURE
            | EventMask::STRUCTURE_NOTIFY
            | EventMask::FOCUS_CHANGE
            | EventMask::PROPERTY_CHANGE;
        server
            .change_window_attributes(window, &ChangeWindowAttributesAux::new().event_mask(mask))?;
        self.backend.attach(window)?;
        let backend = self.backend;
        let push = |add: &dyn Fn(&mut PendingEvents)| queue.push(add, || backend.wake(window));
        push(&|pending| pending.needs_redraw = true);
        let mut full_screen = false;
        loop {
            match server.wait_for_event()? {
                Event::Expose(_) | Event::ConfigureNotify(_) => {
                    push(&|pending| pending.needs_redraw = true)
                }
                Event::PropertyNotify(change) if change.atom == backend.atoms._NET_WM_STATE => {
                    if full_screen != backend.is_full_screen(window)? {
                        full_screen = !full_screen;
                        push(&|pending| pending.full_screen = Some(full_screen));
                    }
                }
                Event::XkbMapNotify(_) | Event::XkbNewKeyboardNotify(_) => {
                    self.layout = KeyboardLayout::fetch(server)?
                }
                event => {
                    let inputs = self.inputs(event);
                    if !inputs.is_empty() {
                        push(&|pending| pending.inputs.extend_from_slice(&inputs));
                    }
                }
            }
        }
    }

    fn inputs(&mut self, event: Event) -> Vec<Input> {
        // XInput 2 gives positions in 16.16 fixed point.
        let pointer_at = |it: &ButtonPressEvent| {
            Input::PointerAt(vec2(it.event_x as f32, it.event_y as f32) / 65536.0)
        };
        match event {
            Event::XinputKeyPress(it) => self.press(KeyState {
                code: it.detail as u8,
                group: it.group.effective,
                mods: it.mods.effective as u16,
            }),
            Event::XinputKeyRelease(it) => vec![self.held.release(&(it.detail as u8))],
            // Core key events are synthetic ones, from another program. Bits 13 and 14 of their
            // state are the layout group.
            Event::KeyPress(it) => {
                let mods = u16::from(it.state);
                self.press(KeyState { code: it.detail, group: (mods >> 13) as u8, mods })
            }
            Event::KeyRelease(it) => vec![self.held.release(&it.detail)],
            Event::XinputMotion(it) => vec![pointer_at(&it)],
            Event::XinputButtonPress(it) => match it.detail {
                1 => vec![pointer_at(&it), Input::ButtonDown(Button::Left)],
                2 => vec![pointer_at(&it), Input::ButtonDown(Button::Middle)],
                3 => vec![pointer_at(&it), Input::ButtonDown(Button::Right)],
                4 => vec![Input::Wheel(1.0)],
                5 => vec![Input::Wheel(-1.0)],
                _ => Vec::new(),
            },
            Event::XinputButtonRelease(it) if it.detail <= 3 => {
                vec![pointer_at(&it), Input::ButtonUp]
            }
            Event::FocusOut(_) => vec![Input::FocusLost],
            Event::FocusIn(_) => vec![Input::FocusGained],
            _ => Vec::new(),
        }
    }

    /// The input events of a key press. After a dead key, one press may type several characters.
    fn press(&mut self, state: KeyState) -> Vec<Input> {
        let (stroke, takes_text) =
            (self.layout.keystroke(state), self.backend.takes_text.load(Relaxed));
        self.held.press(state.code, stroke.key);
        if !takes_text {
            self.dead_keys = DeadKeys::default();
            return stroke.inputs(takes_text).collect();
        }
        let text = self.dead_keys.compose(self.layout.keysym(state), stroke.text);
        let (mut typed, mods) = (text.chars(), stroke.mods);
        let first = Keystroke { text: typed.next(), ..stroke };
        let rest = typed.map(|text| Keystroke { key: None, mods, text: Some(text) });
        [first].into_iter().chain(rest).flat_map(|stroke| stroke.inputs(takes_text)).collect()
    }
}
