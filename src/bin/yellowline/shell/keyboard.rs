//! Tracks which keys are held, and turns each press into a move, a command or an edit of text.

use super::app::App;
use super::commands::KeyMeaning;
use crate::input::{Chord, Key, shortcut};
use crate::platform::CopyOutcome;
use crate::ui::Event;
use yellowline::rules::Direction;

#[derive(Default)]
pub struct Keyboard {
    /// We tell repeats by this list, since the system's own flag is wrong after a loss of focus.
    held: Vec<HeldKey>,
    /// The last character typed, until a key goes up. The same one again is a repeat.
    last_typed: Option<char>,
}

struct HeldKey {
    key: Key,
    steers: Option<Direction>,
}

impl Keyboard {
    pub fn press(&mut self, chord: Chord, app: &mut App) {
        let key = chord.key;
        let is_repeat = self.held.iter().any(|held| held.key == key);
        let is_consumed = match app.field() {
            Some(_) => edit_text(chord, app),
            None => !is_repeat && !chord.ctrl && capture(key, app),
        };
        let meaning = app.active_commands().meaning(chord).filter(|_| !is_consumed);
        let is_steering_by_letter = self.is_steering_by_letter();
        if !is_repeat {
            let steers = if let Some(KeyMeaning::Move(way)) = meaning { Some(way) } else { None };
            self.held.push(HeldKey { key, steers });
        }
        // A hand that is running on WASD can brush the keys beside them.
        let easily_brushed = [shortcut::RESTART, shortcut::EDIT_COPY, shortcut::NEXT_MODE];
        match meaning {
            Some(KeyMeaning::Move(way)) if !is_repeat => app.hold(way),
            Some(KeyMeaning::Command(_, it))
                if is_steering_by_letter && easily_brushed.contains(&it) => {}
            Some(KeyMeaning::Command(action, it)) if !is_repeat || it.repeats => {
                app.perform(action)
            }
            _ => {}
        }
    }

    pub fn release(&mut self, key: Key, app: &mut App) {
        self.last_typed = None;
        let held = self.held.extract_if(.., |held| held.key == key).next();
        if let Some(direction) = held.and_then(|held| held.steers) {
            app.session().release(direction);
        }
    }

    /// Digits and punctuation move about between keyboard layouts, so their shortcuts go by the
    /// character that is typed, and not by the key.
    pub fn type_character(&mut self, character: char, app: &mut App) {
        let is_repeat = self.last_typed.replace(character) == Some(character);
        if let Some(field) = app.field() {
            field.insert(character.encode_utf8(&mut [0; 4]));
        } else if (character.is_ascii_digit() || character.is_ascii_punctuation())
            && let Some(KeyMeaning::Command(action, shortcut)) =
                app.active_commands().meaning(Key::Symbol(character).plain())
            && (!is_repeat || shortcut.repeats)
        {
            app.perform(action);
        }
    }

    fn is_steering_by_letter(&self) -> bool {
        self.held.iter().any(|it| it.steers.is_some() && matches!(it.key, Key::Symbol(_)))
    }
}

/// Gives `key` to a screen that is waiting for any key, and returns whether there is one.
fn capture(key: Key, app: &mut App) -> bool {
    let captures = app.dialog.is_none() && app.stacks.screen().parts().captures_next_key;
    if captures {
        app.send(Event::KeyCaptured(key));
    }
    captures
}

/// Applies `chord` to the open text field, and returns whether it is one of the field's keys.
fn edit_text(chord: Chord, app: &mut App) -> bool {
    let platform = app.cx.platform.clone();
    let Some(field) = app.field() else { return false };
    match chord.key {
        Key::Symbol('V') if chord.ctrl => platform.paste(),
        Key::Symbol(letter @ ('C' | 'X')) if chord.ctrl => {
            let is_copied = !field.selected().is_empty()
                && !matches!(platform.copy(field.selected().into()), CopyOutcome::Failed(_));
            if is_copied && letter == 'X' {
                field.insert("");
            }
        }
        // These arrive a second time, as typed characters.
        Key::Symbol(_) | Key::Space if !chord.ctrl => {}
        _ => return field.edit(chord),
    }
    true
}
