//! Dead keys, which put an accent on the next letter.

use unicode_normalization::UnicodeNormalization;
use xkeysym::Keysym;

/// The combining mark of each dead key, in the order of their keysyms from `dead_grave` on.
const COMBINING_MARKS: &str = "\u{300}\u{301}\u{302}\u{303}\u{304}\u{306}\u{307}\u{308}\u{30a}\u{30b}\u{30c}\u{327}\u{328}\u{345}\u{3099}\u{309a}\u{323}\u{309}\u{31b}";
/// The same accents as characters of their own, for when they cannot be combined.
const SPACING_MARKS: &str = "`'^~¯˘˙\"°˝ˇ¸˛ͺ゛゜.?'";

/// The dead keys that wait for their letter, as indices into the tables above.
#[derive(Default)]
pub struct DeadKeys(Vec<usize>);

impl DeadKeys {
    /// The text of a key press with this keysym, which by itself would give `typed`. A dead key
    /// types nothing until the next key.
    pub fn compose(&mut self, keysym: Keysym, typed: Option<char>) -> String {
        let marks = |accents: &[usize], table: &str| {
            String::from_iter(accents.iter().rev().flat_map(|&at| table.chars().nth(at)))
        };
        let dead = keysym.raw().checked_sub(Keysym::dead_grave.raw()).map(|at| at as usize);
        let letter = match (dead.filter(|&at| at < COMBINING_MARKS.chars().count()), typed) {
            // A dead key pressed twice types its accent, as it does before a space.
            (Some(accent), _) if self.0 == [accent] => ' ',
            (Some(accent), _) => {
                self.0.push(accent);
                return String::new();
            }
            (None, Some(letter)) => letter,
            (None, None) => return String::new(),
        };
        let accents = std::mem::take(&mut self.0);
        let composed: String =
            format!("{letter}{}", marks(&accents, COMBINING_MARKS)).nfc().collect();
        match letter {
            _ if accents.is_empty() => letter.into(),
            _ if letter.is_control() => String::new(),
            ' ' => marks(&accents, SPACING_MARKS),
            _ if composed.chars().count() == 1 => composed,
            _ => format!("{}{letter}", marks(&accents, SPACING_MARKS)),
        }
    }
}
