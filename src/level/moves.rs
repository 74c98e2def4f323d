//! A list of moves as text, such as `RRU.L`.

use super::TextError;
use super::text_line::TextLine;
use crate::rules::{Direction, Event};
use serde::{Deserialize, Serialize};
use std::fmt::{self, Write};
use std::str::FromStr;

/// Turns, or real-time events, in order. As text they are `U D L R`, and `.` for a tick.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Moves(pub Vec<Event>);

fn letter(event: Event) -> char {
    match event {
        Event::Move(Direction::Up) => 'U',
        Event::Move(Direction::Down) => 'D',
        Event::Move(Direction::Left) => 'L',
        Event::Move(Direction::Right) => 'R',
        Event::Tick => '.',
    }
}

impl FromStr for Moves {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let mut events = Vec::new();
        for line in TextLine::all(text) {
            for (at, symbol) in line.text.chars().enumerate().filter(|(_, c)| !c.is_whitespace()) {
                let matches = |event: &Event| letter(*event) == symbol.to_ascii_uppercase();
                events.push(Event::ALL.into_iter().find(matches).ok_or_else(|| {
                    line.error_at(
                        at,
                        format!("{symbol:?} is not a move"),
                        "use U, D, L, R or . to wait",
                    )
                })?);
            }
        }
        Ok(Self(events))
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&event| f.write_char(letter(event)))
    }
}

impl From<Moves> for String {
    fn from(moves: Moves) -> Self {
        moves.to_string()
    }
}

impl TryFrom<String> for Moves {
    type Error = TextError;

    fn try_from(text: String) -> Result<Self, TextError> {
        text.parse()
    }
}
