//! Keys, and their names.

use std::fmt;
use yellowline::rules::Direction;

/// A key by its meaning in the keyboard layout in use, and not by its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    /// A capital letter, a digit or a punctuation mark.
    Symbol(char),
    /// A function key: 1 is F1.
    Function(u8),
    Enter,
    Space,
    Tab,
    Escape,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    /// Any other key. Only its release is reported.
    Other,
}

/// A key with its modifiers, such as Ctrl+S.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub key: Key,
    /// Control, or Command on a Mac.
    pub ctrl: bool,
    pub shift: bool,
}

impl Key {
    pub const fn plain(self) -> Chord {
        Chord { key: self, ctrl: false, shift: false }
    }

    pub const fn ctrl(self) -> Chord {
        Chord { ctrl: true, ..self.plain() }
    }

    pub const fn shift(self) -> Chord {
        Chord { shift: true, ..self.plain() }
    }

    /// The keys that a player may rebind. The rest are fixed, so that the menus stay reachable.
    pub fn assignable() -> impl Iterator<Item = Self> {
        ('A'..='Z').map(Self::Symbol).chain([Self::Space, Self::Backspace, Self::Delete])
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Arrow(Direction::Up) => f.write_str("↑"),
            Self::Arrow(Direction::Down) => f.write_str("↓"),
            Self::Arrow(Direction::Left) => f.write_str("←"),
            Self::Arrow(Direction::Right) => f.write_str("→"),
            Self::Symbol('-') => f.write_str("−"),
            Self::Symbol(symbol) => write!(f, "{symbol}"),
            Self::Function(number) => write!(f, "F{number}"),
            Self::Escape => f.write_str("Esc"),
            Self::PageUp => f.write_str("PgUp"),
            Self::PageDown => f.write_str("PgDn"),
            named => write!(f, "{named:?}"),
        }
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ctrl = if self.ctrl { "Ctrl+" } else { "" };
        let shift = if self.shift { "Shift+" } else { "" };
        write!(f, "{ctrl}{shift}{}", self.key)
    }
}
