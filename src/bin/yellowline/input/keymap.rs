//! The one table of keys that every screen shares.

use super::{Action, Chord, Key};
use std::collections::BTreeMap;
use yellowline::rules::Direction::{self, Down, Left, Right, Up};

/// An action that a player may give a key, under its name in the settings.
pub struct Assignable {
    pub name: &'static str,
    pub action: Action,
}

#[derive(Clone, Copy)]
struct Binding {
    chord: Chord,
    action: Action,
}

/// Where a key has several actions, it means the first that the screen offers.
pub struct Keymap(Vec<Binding>);

impl Keymap {
    /// The keys of [`Action::Number`], in order.
    pub const NUMBER_KEYS: &str = "1234567890";

    pub const ASSIGNABLE: [Assignable; 10] = [
        Assignable { name: "up", action: Action::Move(Up) },
        Assignable { name: "down", action: Action::Move(Down) },
        Assignable { name: "left", action: Action::Move(Left) },
        Assignable { name: "right", action: Action::Move(Right) },
        Assignable { name: "pause", action: Action::Pause },
        Assignable { name: "wait", action: Action::Step },
        Assignable { name: "restart", action: Action::Restart },
        Assignable { name: "undo", action: Action::Undo },
        Assignable { name: "redo", action: Action::Redo },
        Assignable { name: "hint", action: Action::Hint },
    ];

    /// The standard keys, with the player's `chosen` ones in front. Those lose their old meaning.
    pub fn new(chosen: &BTreeMap<String, String>) -> Self {
        let mut keymap = Self(standard());
        for Assignable { name, action } in Self::ASSIGNABLE {
            let Some(key_name) = chosen.get(name) else { continue };
            if let Some(key) = Key::assignable().find(|key| key.to_string() == *key_name) {
                keymap.unbind(key.plain());
                keymap.0.insert(0, Binding { chord: key.plain(), action });
            }
        }
        keymap
    }

    pub fn unbind(&mut self, chord: Chord) {
        self.0.retain(|binding| binding.chord != chord);
    }

    /// What `chord` means, among the actions that are `offered`.
    pub fn action(&self, chord: Chord, offered: impl Fn(Action) -> bool) -> Option<Action> {
        let find = |chord| {
            let bound = self.0.iter().filter(|binding| binding.chord == chord);
            bound.map(|binding| binding.action).find(|&action| offered(action))
        };
        find(chord).or_else(|| find(Chord { shift: false, ..chord }))
    }

    /// The keys for `action`, the one to show first.
    pub fn chords(&self, action: Action) -> impl Iterator<Item = Chord> {
        self.0.iter().filter(move |binding| binding.action == action).map(|binding| binding.chord)
    }
}

fn standard() -> Vec<Binding> {
    use Key::{
        Backspace, Delete, Enter, Escape, Function, Home, PageDown, PageUp, Space, Symbol, Tab,
    };
    let mut bindings = Vec::new();
    let mut bind = |action, chords: &[Chord]| {
        bindings.extend(chords.iter().map(|&chord| Binding { chord, action }));
    };
    let key = |symbol| Symbol(symbol).plain();
    for (way, [wasd, hjkl]) in
        Direction::ALL.into_iter().zip([['W', 'K'], ['S', 'J'], ['A', 'H'], ['D', 'L']])
    {
        bind(Action::Move(way), &[Key::Arrow(way).plain(), key(wasd), key(hjkl)]);
        bind(Action::Pan(way), &[Key::Arrow(way).shift()]);
    }
    for (index, digit) in Keymap::NUMBER_KEYS.chars().enumerate() {
        bind(Action::Number(index), &[key(digit)]);
    }
    bind(Action::Hurry, &[Space.plain(), key('.')]);
    bind(Action::Pause, &[Space.plain(), key('P')]);
    bind(Action::Step, &[Space.plain(), key('.')]);
    bind(Action::Paint, &[Space.plain(), key('X')]);
    bind(Action::Confirm, &[Enter.plain()]);
    bind(Action::Erase, &[Delete.plain()]);
    bind(Action::Restart, &[key('R')]);
    bind(Action::Undo, &[key('Z'), Backspace.plain(), key('U'), key(','), Symbol('Z').ctrl()]);
    bind(
        Action::Redo,
        &[key('Y'), Symbol('Y').ctrl(), Chord { shift: true, ..Symbol('Z').ctrl() }],
    );
    bind(Action::Slower, &[key('-')]);
    bind(Action::Faster, &[key('+'), key('=')]);
    bind(Action::Next, &[key('N')]);
    bind(Action::Previous, &[key('B')]);
    bind(Action::Hint, &[key('I')]);
    bind(Action::Replay, &[key('V')]);
    bind(Action::ReplayLast, &[Function(5).plain()]);
    bind(Action::ReplayBest, &[Function(6).plain()]);
    bind(Action::DangerMarks, &[Function(3).plain()]);
    bind(Action::Generate, &[key('G')]);
    bind(Action::SeedOfTheDay, &[key('G')]);
    bind(Action::Challenge, &[key('C')]);
    bind(Action::Runner, &[key('F')]);
    bind(Action::Swap, &[key('Q')]);
    bind(Action::Present, &[Symbol('P').shift()]);
    bind(Action::Reload, &[Function(9).plain()]);
    bind(Action::Revert, &[Symbol('R').shift()]);
    bind(Action::CopyPlain, &[Chord { shift: true, ..Symbol('C').ctrl() }]);
    bind(Action::Details, &[Function(2).plain()]);
    bind(Action::TryTurns, &[key('T')]);
    bind(Action::TryRealTime, &[Symbol('T').shift()]);
    bind(Action::New, &[Symbol('N').ctrl()]);
    bind(Action::Open, &[key('O'), Symbol('O').ctrl()]);
    bind(Action::Save, &[Symbol('S').ctrl()]);
    bind(Action::SaveAs, &[Chord { shift: true, ..Symbol('S').ctrl() }]);
    bind(Action::Copy, &[Symbol('C').ctrl()]);
    bind(Action::CopyPack, &[Symbol('C').ctrl()]);
    bind(Action::Download, &[Function(7).shift()]);
    bind(Action::CopyLink, &[Function(7).plain()]);
    bind(Action::CopyMoves, &[key('C')]);
    bind(Action::Resume, &[Enter.shift()]);
    bind(Action::Earlier, &[Key::Arrow(Left).shift()]);
    bind(Action::Later, &[Key::Arrow(Right).shift()]);
    bind(Action::Paste, &[Symbol('V').ctrl()]);
    bind(Action::EditCopy, &[key('E')]);
    bind(Action::StopGif, &[Function(8).plain()]);
    bind(Action::SaveGif, &[Function(8).plain()]);
    bind(Action::SavePng, &[Function(8).plain(), Function(8).ctrl()]);
    bind(Action::SaveSvg, &[Function(8).shift()]);
    bind(Action::Retreat, &[PageUp.plain()]);
    bind(Action::Advance, &[PageDown.plain()]);
    bind(Action::ZoomIn, &[PageUp.plain(), PageUp.shift()]);
    bind(Action::ZoomOut, &[PageDown.plain(), PageDown.shift()]);
    bind(Action::PreviousPage, &[PageUp.plain()]);
    bind(Action::NextPage, &[PageDown.plain()]);
    bind(Action::Fit, &[Home.plain()]);
    bind(Action::Back, &[Escape.plain()]);
    bind(Action::StopPresenting, &[Escape.plain(), Symbol('P').shift()]);
    bind(Action::Menu, &[Function(1).plain(), Escape.plain(), key('?')]);
    bind(Action::NextMode, &[Tab.plain()]);
    bind(Action::PreviousMode, &[Tab.shift()]);
    bind(Action::Settings, &[Function(10).plain()]);
    bind(Action::Legend, &[Function(4).plain()]);
    bind(Action::Mute, &[key('M')]);
    bind(Action::FullScreen, &[Function(11).plain()]);
    bind(Action::Quit, &[Symbol('Q').ctrl()]);
    bindings
}
