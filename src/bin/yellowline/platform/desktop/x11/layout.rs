//! What the keys of an X11 keyboard mean, in whichever of its layouts is in use.

use crate::input::Key;
use crate::platform::window::Keystroke;
use macroquad::miniquad::KeyMods;
use x11rb::errors::ReplyError;
use x11rb::protocol::xkb::{ConnectionExt as _, GetMapReply, ID, MapPart};
use x11rb::protocol::xproto::ModMask;
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;
use yellowline::rules::Direction;

/// The first key code of each row of letters, and what they are on a US keyboard.
const LETTER_ROWS: [(u8, &str); 3] = [(24, "QWERTYUIOP"), (38, "ASDFGHJKL"), (52, "ZXCVBNM")];

/// The server's XKB keymap, which has up to four layouts. XKB calls them *groups*.
pub struct KeyboardLayout(GetMapReply);

/// A physical key, with the layout group and the modifier bits in force when it was pressed.
#[derive(Clone, Copy)]
pub struct KeyState {
    pub code: u8,
    pub group: u8,
    pub mods: u16,
}

impl KeyboardLayout {
    pub fn fetch(server: &RustConnection) -> Result<Self, ReplyError> {
        let (device, parts) = (ID::USE_CORE_KBD.into(), MapPart::KEY_TYPES | MapPart::KEY_SYMS);
        let request = server.xkb_get_map(
            device,
            parts,
            0_u16.into(),
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            0_u16.into(),
            0,
            0,
            0,
            0,
            0,
            0,
        );
        Ok(Self(request?.reply()?))
    }

    /// Decodes a key press. The arrows of the keypad count as arrows whatever NumLock says.
    pub fn keystroke(&self, state: KeyState) -> Keystroke {
        let [shift, ctrl, alt, logo] = [ModMask::SHIFT, ModMask::CONTROL, ModMask::M1, ModMask::M4]
            .map(|it| state.mods & u16::from(it) != 0);
        let (plain, typed) = (self.keysym(KeyState { mods: 0, ..state }), self.keysym(state));
        let key = arrow(plain)
            .map(Key::Arrow)
            .or(named_key(typed))
            .or(named_key(plain).filter(|_| typed.key_char().is_none()));
        Keystroke {
            key: key.or(self.letter(state).map(Key::Symbol)),
            mods: KeyMods { shift, ctrl, alt, logo },
            text: typed.key_char(),
        }
    }

    /// Looks up a key's keysym, which is X11's code for its meaning. The key's XKB type says which
    /// shift level the modifiers select.
    pub fn keysym(&self, KeyState { code, group, mods }: KeyState) -> Keysym {
        let look_up = || {
            let key = self
                .0
                .map
                .syms_rtrn
                .as_ref()?
                .get(usize::from(code.checked_sub(self.0.first_key_sym)?))?;
            let group = usize::from(group.checked_rem(key.group_info & 0xF)?);
            let kind =
                self.0.map.types_rtrn.as_ref()?.get(usize::from(*key.kt_index.get(group)?))?;
            let entry = kind.map.iter().find(|it| {
                it.active && u16::from(it.mods_mask) == mods & u16::from(kind.mods_mask)
            });
            key.syms
                .get(group * usize::from(key.width) + entry.map_or(0, |it| it.level.into()))
                .copied()
        };
        Keysym::new(look_up().unwrap_or(0))
    }

    /// The Latin letter that a key counts as in shortcuts. Under a layout of another script, it is
    /// the key's letter in the user's Latin layout, or on a US keyboard if there is no such layout.
    fn letter(&self, KeyState { code, group, .. }: KeyState) -> Option<char> {
        let latin = |code, group| {
            self.keysym(KeyState { code, group, mods: 0 })
                .key_char()
                .filter(char::is_ascii_alphabetic)
        };
        let us_letters =
            || LETTER_ROWS.into_iter().flat_map(|(first, letters)| (first..).zip(letters.chars()));
        let is_latin =
            |&group: &u8| us_letters().filter_map(|(code, _)| latin(code, group)).count() > 12;
        let fallback = || match [group].into_iter().chain(0..4).find(is_latin) {
            Some(group) => latin(code, group),
            None => us_letters().find(|&(place, _)| place == code).map(|(_, letter)| letter),
        };
        latin(code, group).or_else(fallback).map(|letter| letter.to_ascii_uppercase())
    }
}

fn arrow(keysym: Keysym) -> Option<Direction> {
    match keysym {
        Keysym::Up | Keysym::KP_Up => Some(Direction::Up),
        Keysym::Down | Keysym::KP_Down => Some(Direction::Down),
        Keysym::Left | Keysym::KP_Left => Some(Direction::Left),
        Keysym::Right | Keysym::KP_Right => Some(Direction::Right),
        _ => None,
    }
}

/// The key for a keysym that is neither an arrow nor a letter.
fn named_key(keysym: Keysym) -> Option<Key> {
    Some(match keysym {
        Keysym::Return | Keysym::KP_Enter => Key::Enter,
        Keysym::space => Key::Space,
        Keysym::Tab | Keysym::ISO_Left_Tab => Key::Tab,
        Keysym::Escape => Key::Escape,
        Keysym::BackSpace => Key::Backspace,
        Keysym::Delete | Keysym::KP_Delete => Key::Delete,
        Keysym::Home | Keysym::KP_Home => Key::Home,
        Keysym::End | Keysym::KP_End => Key::End,
        Keysym::Page_Up | Keysym::KP_Page_Up => Key::PageUp,
        Keysym::Page_Down | Keysym::KP_Page_Down => Key::PageDown,
        _ if keysym.is_function_key() => Key::Function((1 + keysym.raw() - Keysym::F1.raw()) as u8),
        _ => return None,
    })
}
