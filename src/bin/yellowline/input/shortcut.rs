//! The table of keyboard shortcuts.
//!
//! A screen gives each of its commands one of these. They are all in one table so that a key means
//! the same kind of thing on every screen. Where two commands of a screen share a key, the first in
//! its list wins.

use super::Key::{Arrow, Backspace, Delete, Enter, Escape, Function, Home, Space, Symbol, Tab};
use super::{Chord, Key};
use yellowline::rules::Direction::{self, Down, Left, Right, Up};

/// The keys for one command, with the one to show first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortcut {
    pub chords: &'static [Chord],
    /// Its name in the settings, if the user may give it another key.
    pub setting: Option<&'static str>,
    /// Whether holding the key repeats the command, at the system's rate.
    pub repeats: bool,
    /// Whether the key also closes the screen that it opens.
    pub toggles: bool,
}

impl Shortcut {
    const fn new(chords: &'static [Chord]) -> Self {
        Self { chords, setting: None, repeats: false, toggles: false }
    }

    const fn assignable(self, name: &'static str) -> Self {
        Self { setting: Some(name), ..self }
    }

    const fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    const fn toggling(self) -> Self {
        Self { toggles: true, ..self }
    }
}

const fn key(symbol: char) -> Chord {
    Symbol(symbol).plain()
}

const fn ctrl(symbol: char) -> Chord {
    Symbol(symbol).ctrl()
}

const fn ctrl_shift(symbol: char) -> Chord {
    Chord { shift: true, ..ctrl(symbol) }
}

/// For a command that only a phone has, and which needs no key.
pub const NONE: Shortcut = Shortcut::new(&[]);

// Moving.

const UP: Shortcut = Shortcut::new(&[Arrow(Up).plain(), key('W'), key('K')]).assignable("up");
const DOWN: Shortcut = Shortcut::new(&[Arrow(Down).plain(), key('S'), key('J')]).assignable("down");
const LEFT: Shortcut = Shortcut::new(&[Arrow(Left).plain(), key('A'), key('H')]).assignable("left");
const RIGHT: Shortcut =
    Shortcut::new(&[Arrow(Right).plain(), key('D'), key('L')]).assignable("right");

pub fn moving(direction: Direction) -> Shortcut {
    match direction {
        Up => UP,
        Down => DOWN,
        Left => LEFT,
        Right => RIGHT,
    }
}

/// Shift with an arrow, which moves the camera or the chosen entry of a list.
pub fn shifted_arrow(direction: Direction) -> Shortcut {
    let chords: &[Chord] = match direction {
        Up => const { &[Arrow(Up).shift()] },
        Down => const { &[Arrow(Down).shift()] },
        Left => const { &[Arrow(Left).shift()] },
        Right => const { &[Arrow(Right).shift()] },
    };
    Shortcut::new(chords).repeating()
}

/// The number keys, from 1 to 9 and then 0.
pub static NUMBER_KEYS: [Chord; 10] = [
    key('1'),
    key('2'),
    key('3'),
    key('4'),
    key('5'),
    key('6'),
    key('7'),
    key('8'),
    key('9'),
    key('0'),
];

/// The number key for the entry at `index`, counted from 0. Entries past the tenth have none.
pub fn number(index: usize) -> Shortcut {
    Shortcut::new(NUMBER_KEYS.get(index..=index).unwrap_or_default())
}

// Playing.

pub const CONFIRM: Shortcut = Shortcut::new(&[Enter.plain()]);
pub const CONTINUE: Shortcut = Shortcut::new(&[Enter.shift()]);
pub const PAUSE: Shortcut = Shortcut::new(&[Space.plain(), key('P')]).assignable("pause");
pub const WAIT: Shortcut = Shortcut::new(&[Space.plain(), key('.')]).assignable("wait");
pub const HURRY: Shortcut = Shortcut::new(&[Space.plain(), key('.')]);
pub const RESTART: Shortcut = Shortcut::new(&[key('R')]).assignable("restart");
pub const UNDO: Shortcut =
    Shortcut::new(&[key('Z'), Backspace.plain(), key('U'), key(','), ctrl('Z')])
        .assignable("undo")
        .repeating();
pub const REDO: Shortcut =
    Shortcut::new(&[key('Y'), ctrl('Y'), ctrl_shift('Z')]).assignable("redo").repeating();
pub const SLOWER: Shortcut = Shortcut::new(&[key('-')]);
pub const FASTER: Shortcut = Shortcut::new(&[key('+'), key('=')]);
pub const NEXT: Shortcut = Shortcut::new(&[key('N')]);
pub const PREVIOUS: Shortcut = Shortcut::new(&[key('B')]);
pub const HINT: Shortcut = Shortcut::new(&[key('I')]).assignable("hint");
pub const WATCH: Shortcut = Shortcut::new(&[key('V')]).toggling();
pub const WATCH_LAST_RUN: Shortcut = Shortcut::new(&[Function(5).plain()]);
pub const WATCH_BEST_RUN: Shortcut = Shortcut::new(&[Function(6).plain()]);
pub const DANGER_MARKS: Shortcut = Shortcut::new(&[Function(3).plain()]);
/// Asks the generator: for the puzzle or the seed of the day, or for harder edits.
pub const GENERATE: Shortcut = Shortcut::new(&[key('G')]);
pub const COPY_RESULT: Shortcut = Shortcut::new(&[key('C')]);

/// The shortcuts that the settings can give another key, in the order of that page.
pub const ASSIGNABLE: [Shortcut; 10] =
    [UP, DOWN, LEFT, RIGHT, PAUSE, WAIT, RESTART, UNDO, REDO, HINT];

// Editing.

pub const PAINT: Shortcut = Shortcut::new(&[Space.plain(), key('X')]);
pub const DELETE: Shortcut = Shortcut::new(&[Delete.plain()]);
pub const DETAILS: Shortcut = Shortcut::new(&[Function(2).plain()]);
pub const TRY_TURNS: Shortcut = Shortcut::new(&[key('T')]).toggling();
pub const TRY_REAL_TIME: Shortcut = Shortcut::new(&[Symbol('T').shift()]).toggling();
pub const NEW: Shortcut = Shortcut::new(&[ctrl('N')]);
pub const OPEN: Shortcut = Shortcut::new(&[key('O'), ctrl('O')]).toggling();
pub const SAVE: Shortcut = Shortcut::new(&[ctrl('S')]);
pub const SAVE_AS: Shortcut = Shortcut::new(&[ctrl_shift('S')]);
pub const EDIT_COPY: Shortcut = Shortcut::new(&[key('E')]);

// The Lab.

pub const PREY_RUNS: Shortcut = Shortcut::new(&[key('F')]);
pub const SWAP: Shortcut = Shortcut::new(&[key('Q')]);
pub const PRESENT: Shortcut = Shortcut::new(&[Symbol('P').shift()]);
pub const STOP_PRESENTING: Shortcut = Shortcut::new(&[Escape.plain(), Symbol('P').shift()]);
/// The two buttons of a presenter's remote control.
pub const NEXT_SLIDE: Shortcut = Shortcut::new(&[Key::PageDown.plain()]);
pub const PREVIOUS_SLIDE: Shortcut = Shortcut::new(&[Key::PageUp.plain()]);
pub const RELOAD_BOT: Shortcut = Shortcut::new(&[Function(9).plain()]);
pub const RESET: Shortcut = Shortcut::new(&[Symbol('R').shift()]);

// Sharing.

pub const COPY: Shortcut = Shortcut::new(&[ctrl('C')]);
pub const COPY_PLAIN: Shortcut = Shortcut::new(&[ctrl_shift('C')]);
pub const PASTE: Shortcut = Shortcut::new(&[ctrl('V')]);
pub const COPY_LINK: Shortcut = Shortcut::new(&[Function(7).plain()]);
pub const DOWNLOAD: Shortcut = Shortcut::new(&[Function(7).shift()]);
pub const SAVE_GIF: Shortcut = Shortcut::new(&[Function(8).plain()]);
pub const SAVE_PNG: Shortcut = Shortcut::new(&[Function(8).plain(), Function(8).ctrl()]);
pub const SAVE_SVG: Shortcut = Shortcut::new(&[Function(8).shift()]);

// The view, and getting around.

pub const PAGE_UP: Shortcut = Shortcut::new(&[Key::PageUp.plain()]).repeating();
pub const PAGE_DOWN: Shortcut = Shortcut::new(&[Key::PageDown.plain()]).repeating();
pub const ZOOM_IN: Shortcut =
    Shortcut::new(&[Key::PageUp.plain(), Key::PageUp.shift()]).repeating();
pub const ZOOM_OUT: Shortcut =
    Shortcut::new(&[Key::PageDown.plain(), Key::PageDown.shift()]).repeating();
pub const FIT_BOARD: Shortcut = Shortcut::new(&[Home.plain()]);
pub const BACK: Shortcut = Shortcut::new(&[Escape.plain()]);
pub const MENU: Shortcut = Shortcut::new(&[Function(1).plain(), Escape.plain(), key('?')]);
pub const NEXT_MODE: Shortcut = Shortcut::new(&[Tab.plain()]);
pub const PREVIOUS_MODE: Shortcut = Shortcut::new(&[Tab.shift()]);
pub const SETTINGS: Shortcut = Shortcut::new(&[Function(10).plain()]).toggling();
pub const LEGEND: Shortcut = Shortcut::new(&[Function(4).plain()]).toggling();
pub const MUTE: Shortcut = Shortcut::new(&[key('M')]);
pub const FULL_SCREEN: Shortcut = Shortcut::new(&[Function(11).plain()]);
pub const QUIT: Shortcut = Shortcut::new(&[ctrl('Q')]);
