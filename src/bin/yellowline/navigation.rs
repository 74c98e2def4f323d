//! Where the player can be, and how a screen asks to go there without importing another.

use crate::link::Link;
use crate::platform::BotCommand;
use crate::store::{DraftId, FiledLevel, FiledScene, InHand, KeptPack, PackId};
use std::path::PathBuf;
use yellowline::level::Level;
use yellowline::play::{Recording, Speed};
use yellowline::puzzle::Difficulty;

/// The tabs of the mode bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum Mode {
    /// The level given to `yellowline play`. Without one, there is no such tab.
    Level,
    Chase,
    Arcade,
    Puzzles,
    Lab,
    Editor,
}

impl Mode {
    pub const ALL: [Self; 6] =
        [Self::Level, Self::Chase, Self::Arcade, Self::Puzzles, Self::Lab, Self::Editor];

    pub fn summary(self) -> &'static str {
        match self {
            Self::Level => "the one you opened",
            Self::Chase => "run free",
            Self::Arcade => "trap them for points",
            Self::Puzzles => "turn by turn",
            Self::Lab => "see how they think",
            Self::Editor => "make a level",
        }
    }
}

/// What the game opens on.
pub enum Launch {
    Mode(Mode),
    Level(Destination),
    Arcade {
        seed: Option<u64>,
    },
    Pack(KeptPack),
    Link(Link),
    /// The lab, with these scenes before its own.
    Lab {
        scenes: Vec<FiledScene>,
        predator: Option<BotCommand>,
    },
    Editor(FiledLevel),
}

pub enum Request {
    Show(Mode),
    /// Opens a screen above this one.
    Push(Destination),
    /// Opens a screen in place of this one.
    Replace(Destination),
    Back,
    Edit(Work),
    /// Keeps a pack, and shows it in the list of puzzles.
    OpenPack(KeptPack),
    Follow(Link),
}

pub enum Destination {
    /// A level in real time. `record` is where its moves go when a round ends.
    Round {
        level: Level,
        record: Option<PathBuf>,
    },
    /// A level turn by turn.
    Puzzle {
        level: Level,
        series: Series,
        record: Option<PathBuf>,
    },
    /// The puzzle in hand.
    Resume(InHand),
    /// A new puzzle, once the generator has made it.
    Generated(Commission),
    Playback(Recording),
    /// The arcade's best runs at one speed.
    TopTen(Speed),
    MyLevels,
    Settings,
    Legend,
}

impl Destination {
    pub fn puzzle(level: Level, series: Series) -> Self {
        Self::Puzzle { level, series, record: None }
    }
}

/// What a puzzle is one of, and so what comes after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    InBook {
        book: Book,
        index: usize,
    },
    Generated(Commission),
    Single,
    /// A try from the editor, of which nothing is saved.
    Trial,
}

/// Levels that are numbered, and played, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Book {
    Campaign,
    Retired,
    Pack(PackId),
}

/// What the generator is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Commission {
    Endless(Difficulty),
    /// The puzzle of this day, counted from 1 January 1970.
    Day(u64),
}

impl Commission {
    pub fn difficulty(self) -> Difficulty {
        match self {
            Self::Endless(difficulty) => difficulty,
            Self::Day(_) => Difficulty::Hard,
        }
    }
}

/// Something to edit.
pub enum Work {
    Open(FiledLevel),
    Restore(DraftId, FiledLevel),
    Pasted(Level),
}
