//! Which keys are held, and what each press comes to.

use super::dispatch::Dispatcher;
use crate::input::{Action, Chord, Key};
use yellowline::rules::Direction;

#[derive(Default)]
pub struct Keyboard {
    /// Our own list, since the system's "repeat" flag is wrong after the window loses focus.
    held: Vec<HeldKey>,
    /// The last sign typed, until a key goes up.
    typed: Option<char>,
}

struct HeldKey {
    key: Key,
    steers: Option<Direction>,
}

impl Keyboard {
    pub fn press(&mut self, chord: Chord, dispatcher: &mut Dispatcher) {
        let key = chord.key;
        let is_repeat = self.held.iter().any(|held| held.key == key);
        let is_taken = if dispatcher.field().is_some() {
            edit_text(chord, dispatcher)
        } else {
            let Dispatcher { pages, cx, dialog, .. } = dispatcher;
            !is_repeat && !chord.ctrl && dialog.is_none() && pages.screen().capture(key, cx)
        };
        // A hand that is running on the letters can brush the keys beside them.
        let on_letters =
            self.held.iter().any(|it| it.steers.is_some() && matches!(it.key, Key::Symbol(_)));
        let is_slip = |action| {
            on_letters && matches!(action, Action::Restart | Action::EditCopy | Action::NextMode)
        };
        let action = dispatcher.meaning(chord).filter(|&action| !is_taken && !is_slip(action));
        let steers = if let Some(Action::Move(way)) = action { Some(way) } else { None };
        if !is_repeat {
            self.held.push(HeldKey { key, steers });
        }
        let Some(action) = action.filter(|action| !is_repeat || action.repeats()) else { return };
        match steers {
            Some(way) => dispatcher.hold(way),
            None => dispatcher.perform(action),
        }
    }

    pub fn release(&mut self, key: Key, dispatcher: &mut Dispatcher) {
        self.typed = None;
        let held = self.held.extract_if(.., |held| held.key == key).next();
        if let Some(direction) = held.and_then(|held| held.steers) {
            dispatcher.session().release(direction);
        }
    }

    /// Digits and signs lie on other keys in other layouts, so they count by what they type.
    pub fn type_symbol(&mut self, symbol: char, dispatcher: &mut Dispatcher) {
        let is_repeat = self.typed.replace(symbol) == Some(symbol);
        if let Some(field) = dispatcher.field() {
            field.insert(symbol.encode_utf8(&mut [0; 4]));
        } else if (symbol.is_ascii_digit() || symbol.is_ascii_punctuation())
            && let Some(action) = dispatcher.meaning(Key::Symbol(symbol).plain())
            && (!is_repeat || action.repeats())
        {
            dispatcher.perform(action);
        }
    }
}

/// Does what `chord` does in the text field, and tells whether it is the field's.
fn edit_text(chord: Chord, dispatcher: &mut Dispatcher) -> bool {
    let Dispatcher { cx, dialog, .. } = dispatcher;
    let Some(field) = dialog.as_mut().and_then(|dialog| dialog.field.as_mut()) else {
        return false;
    };
    match chord.key {
        Key::Symbol('V') if chord.ctrl => cx.platform.paste(),
        Key::Symbol(letter @ ('C' | 'X')) if chord.ctrl => {
            let is_copied =
                !field.selected().is_empty() && cx.platform.copy(field.selected().into()).is_ok();
            if is_copied && letter == 'X' {
                field.insert("");
            }
        }
        Key::Symbol(_) | Key::Space if !chord.ctrl => {}
        _ => return field.edit(chord),
    }
    true
}
