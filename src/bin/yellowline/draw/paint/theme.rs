//! The dark and the light colours of the user interface. A board's own colours come from its biome.

use super::Color;
use crate::store::ThemeName;

#[derive(Debug, PartialEq, Eq)]
pub struct Theme {
    pub is_dark: bool,
    pub background: Color,
    pub panel: Color,
    /// The background of a key's cap, and of whatever is selected or under the pointer.
    pub raised: Color,
    pub text: Color,
    pub faint_text: Color,
    pub accent: Color,
    pub good: Color,
    pub bad: Color,
    /// For words that refer to the yellow dots.
    pub gold: Color,
}

impl Theme {
    pub fn named(name: ThemeName) -> &'static Self {
        match name {
            ThemeName::Dark => &DARK,
            ThemeName::Light => &LIGHT,
        }
    }
}

static DARK: Theme = Theme {
    is_dark: true,
    background: Color::hex(0x0A1219),
    panel: Color::hex(0x121E29),
    raised: Color::hex(0x26394A),
    text: Color::hex(0xF0F3F2),
    faint_text: Color::hex(0xA9BAC4),
    accent: Color::hex(0x7CC8F5),
    good: Color::hex(0x5FD6A6),
    bad: Color::hex(0xFF9470),
    gold: Color::hex(0xF0DC5A),
};

static LIGHT: Theme = Theme {
    is_dark: false,
    background: Color::hex(0xE8EFE6),
    panel: Color::hex(0xFDFCF5),
    raised: Color::hex(0xD9E2DA),
    text: Color::hex(0x16222B),
    faint_text: Color::hex(0x44535E),
    accent: Color::hex(0x0F5A96),
    good: Color::hex(0x006044),
    bad: Color::hex(0x9C2F00),
    gold: Color::hex(0x6E5600),
};
