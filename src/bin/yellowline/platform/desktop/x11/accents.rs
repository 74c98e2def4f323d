//! Dead keys, which put an accent on the next letter.

use unicode_normalization::UnicodeNormalization;
use xkeysym::Keysym;

/// From `dead_grave` on, in the order of their key symbols: as a combining mark, and by itself.
const MARKS: &str = "\u{300}\u{301}\u{302}\u{303}\u{304}\u{306}\u{307}\u{308}\u{30a}\u{30b}\u{30c}\u{327}\u{328}\u{345}\u{3099}\u{309a}\u{323}\u{309}\u{31b}";
const ALONE: &str = "`'^~¯˘˙\"°˝ˇ¸˛ͺ゛゜.?'";

/// The dead keys that wait for their letter.
#[derive(Default)]
pub struct Accents(Vec<usize>);

impl Accents {
    /// What a key with `symbol` types, which is nothing for a dead key.
    pub fn compose(&mut self, symbol: Keysym, typed: Option<char>) -> String {
        let spell = |accents: &[usize], table: &str| {
            String::from_iter(accents.iter().rev().flat_map(|&at| table.chars().nth(at)))
        };
        let dead = symbol.raw().checked_sub(Keysym::dead_grave.raw()).map(|at| at as usize);
        let letter = match (dead.filter(|&at| at < MARKS.chars().count()), typed) {
            // Pressed twice, it is meant by itself.
            (Some(accent), _) if self.0 == [accent] => ' ',
            (Some(accent), _) => {
                self.0.push(accent);
                return String::new();
            }
            (None, Some(letter)) => letter,
            (None, None) => return String::new(),
        };
        let accents = std::mem::take(&mut self.0);
        let composed: String = format!("{letter}{}", spell(&accents, MARKS)).nfc().collect();
        match letter {
            _ if accents.is_empty() => letter.into(),
            _ if letter.is_control() => String::new(),
            ' ' => spell(&accents, ALONE),
            _ if composed.chars().count() == 1 => composed,
            _ => format!("{}{letter}", spell(&accents, ALONE)),
        }
    }
}
