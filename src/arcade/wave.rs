//! One wave of predators, and its text in a replay.

use crate::level::{TickInterval, glyph};
use crate::rules::{Cell, Kind, Pos, Spawn};
use serde::{Deserialize, Serialize};

/// The predators of a wave, and when it is announced.
///
/// As text, `31 400 L2,0 C20,6` is announced after 31 ticks, makes ticks 400 ms long, and has a
/// line predator at (2,0) and a charger at (20,6).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct Wave {
    /// How many ticks the attempt has had when the wave is announced.
    pub announced_at: u32,
    /// The time between ticks from then on.
    pub tick: TickInterval,
    pub spawns: Vec<Spawn>,
}

impl Wave {
    fn parse(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let (announced_at, tick) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        Some(Self { announced_at, tick, spawns: words.map(parse_spawn).collect::<Option<_>>()? })
    }
}

fn parse_spawn(word: &str) -> Option<Spawn> {
    let kind = Kind::ALL.into_iter().find(|&kind| word.starts_with(glyph(Cell::Predator(kind))))?;
    let (x, y) = word[1..].split_once(',')?;
    Some(Spawn { kind, at: Pos::new(x.parse().ok()?, y.parse().ok()?) })
}

impl From<Wave> for String {
    fn from(wave: Wave) -> Self {
        let word =
            |it: &Spawn| format!(" {}{},{}", glyph(Cell::Predator(it.kind)), it.at.x, it.at.y);
        format!(
            "{} {}{}",
            wave.announced_at,
            wave.tick,
            String::from_iter(wave.spawns.iter().map(word))
        )
    }
}

impl TryFrom<String> for Wave {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::parse(&text).ok_or_else(|| format!("{text:?} is not a wave"))
    }
}
