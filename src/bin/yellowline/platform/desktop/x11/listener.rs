//! Hearing the window's events on our own connection.

use super::Display;
use super::accents::Accents;
use super::layout::{KeyState, KeyboardLayout};
use crate::input::{Button, Input, Key};
use crate::platform::desktop::inbox::{Inbox, Mail};
use crate::platform::window::Keystroke;
use anyhow::Result;
use glam::vec2;
use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::atomic::Ordering::Relaxed;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xinput::{
    ButtonPressEvent, ConnectionExt as _, Device, EventMask as Devices, XIEventMask,
};
use x11rb::protocol::xkb::{ConnectionExt as _, EventType, ID, MapPart, SelectEventsAux};
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt as _, EventMask, Window};

pub struct Listener<'a> {
    display: &'a Display,
    layout: KeyboardLayout,
    accents: Accents,
    /// By key code, since the layout may change before a key comes up.
    held: HashMap<u8, Key>,
}

impl<'a> Listener<'a> {
    pub fn new(display: &'a Display) -> Result<Self> {
        let server = &display.server;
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
        Ok(Self { display, layout, accents: Accents::default(), held: HashMap::new() })
    }

    /// Posts what happens to `window`, until that fails.
    pub fn listen(&mut self, window: Window, inbox: &Inbox) -> Result<Infallible> {
        let server = &self.display.server;
        // The server gives an input to those who ask by XInput 2, and then to nobody else.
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
        self.display.adopt(window)?;
        let display = self.display;
        let post = |write: &dyn Fn(&mut Mail)| inbox.post(write, || display.wake(window));
        post(&|mail| mail.is_exposed = true);
        let mut full_screen = false;
        loop {
            match server.wait_for_event()? {
                Event::Expose(_) | Event::ConfigureNotify(_) => {
                    post(&|mail| mail.is_exposed = true)
                }
                Event::PropertyNotify(change) if change.atom == display.atoms._NET_WM_STATE => {
                    if full_screen != display.is_full_screen(window)? {
                        full_screen = !full_screen;
                        post(&|mail| mail.full_screen = Some(full_screen));
                    }
                }
                Event::XkbMapNotify(_) | Event::XkbNewKeyboardNotify(_) => {
                    self.layout = KeyboardLayout::fetch(server)?
                }
                event => {
                    let inputs = self.inputs(event);
                    if !inputs.is_empty() {
                        post(&|mail| mail.inputs.extend_from_slice(&inputs));
                    }
                }
            }
        }
    }

    fn inputs(&mut self, event: Event) -> Vec<Input> {
        let place = |it: &ButtonPressEvent| {
            Input::PointerAt(vec2(it.event_x as f32, it.event_y as f32) / 65536.0)
        };
        match event {
            Event::XinputKeyPress(it) => self.press(KeyState {
                code: it.detail as u8,
                group: it.group.effective,
                mods: it.mods.effective as u16,
            }),
            Event::XinputKeyRelease(it) => self.release(it.detail as u8),
            // These two are keys that another program sends.
            Event::KeyPress(it) => {
                let mods = u16::from(it.state);
                self.press(KeyState { code: it.detail, group: (mods >> 13) as u8, mods })
            }
            Event::KeyRelease(it) => self.release(it.detail),
            Event::XinputMotion(it) => vec![place(&it)],
            Event::XinputButtonPress(it) => match it.detail {
                1 => vec![place(&it), Input::ButtonDown(Button::Left)],
                2 => vec![place(&it), Input::ButtonDown(Button::Middle)],
                3 => vec![place(&it), Input::ButtonDown(Button::Right)],
                4 => vec![Input::Wheel(1.0)],
                5 => vec![Input::Wheel(-1.0)],
                _ => Vec::new(),
            },
            Event::XinputButtonRelease(it) if it.detail <= 3 => vec![place(&it), Input::ButtonUp],
            Event::FocusOut(_) => vec![Input::FocusLost],
            Event::FocusIn(_) => vec![Input::FocusGained],
            _ => Vec::new(),
        }
    }

    fn press(&mut self, state: KeyState) -> Vec<Input> {
        let (stroke, takes_text) =
            (self.layout.keystroke(state), self.display.takes_text.load(Relaxed));
        self.held.extend(stroke.key.map(|key| (state.code, key)));
        if !takes_text {
            self.accents = Accents::default();
            return stroke.inputs(false).collect();
        }
        let text = self.accents.compose(self.layout.symbol(state), stroke.text);
        let (mut typed, mods) = (text.chars(), stroke.mods);
        let first = Keystroke { text: typed.next(), ..stroke };
        let rest = typed.map(|text| Keystroke { key: None, mods, text: Some(text) });
        [first].into_iter().chain(rest).flat_map(|stroke| stroke.inputs(true)).collect()
    }

    fn release(&mut self, code: u8) -> Vec<Input> {
        vec![Input::KeyUp(self.held.remove(&code).unwrap_or(Key::Other))]
    }
}
