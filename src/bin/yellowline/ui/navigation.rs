//! The places where the user can be. A screen names one of these to go there, so that no screen
//! needs to import another.

use crate::platform::BotCommand;
use crate::store::link::Link;
use crate::store::{EntryId, LevelWithFile, PackId, Position, SavedPack, SceneWithFile};
use crate::ui::widgets::Dialog;
use std::path::PathBuf;
use yellowline::level::Level;
use yellowline::play::{Recording, Speed};
use yellowline::puzzle::Difficulty;

/// The tabs of the mode bar. Each has a stack of screens of its own.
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

/// What the game opens on, as the command line says.
pub enum Launch {
    Mode(Mode),
    Level(Destination),
    Arcade {
        seed: Option<u64>,
    },
    Pack(SavedPack),
    Link(Link),
    /// The Lab, with these scenes before the built-in ones.
    Lab {
        scenes: Vec<SceneWithFile>,
        predator: Option<BotCommand>,
    },
    Editor(LevelWithFile),
}

/// What a screen can ask of the shell.
pub enum Request {
    /// Switches to a mode, as it was left.
    Show(Mode),
    /// Opens a screen above the present one.
    Push(Destination),
    /// Opens a screen in place of the present one.
    Replace(Destination),
    /// Closes the present screen.
    Back,
    /// Switches to the mode that the content belongs to, and opens it there.
    Open(Content),
    Ask(Dialog),
}

/// Something to open that has a mode of its own: from a paste, a link, a file or another screen.
pub enum Content {
    Chase,
    /// A new arcade run from this seed.
    Seed(u64),
    /// A level to play turn by turn.
    Puzzle(Level),
    Pack(SavedPack),
    Replay(Recording),
    Scenes(Vec<SceneWithFile>),
    Edit(EditorStart),
}

impl Content {
    /// What `link` opens, or a message that says why it cannot be opened.
    pub fn of_link(link: Link) -> Result<Self, String> {
        Ok(match link {
            Link::Level(level) => Self::Puzzle(level),
            Link::Pack(pack) => Self::Pack(SavedPack::without_file(pack)),
            Link::Scene(level) => {
                let scene = level.to_string().parse().map_err(|it| format!("Not opened: {it}."))?;
                Self::Scenes(vec![SceneWithFile::without_file(scene)])
            }
            Link::Replay(level, moves, timing) => {
                Self::Replay(Recording::Level(level, moves, timing))
            }
            Link::Run(replay) => Self::Replay(Recording::Run(replay)),
            Link::Arcade { seed } => Self::Seed(seed),
            Link::Chase => Self::Chase,
        })
    }
}

/// What the editor opens on.
pub enum EditorStart {
    /// A level that needs no saving until it is changed.
    Level(LevelWithFile),
    /// Unsaved work from the store.
    Draft(EntryId),
    /// A level from outside, which is unsaved work from the start.
    Imported(Level),
}

/// A screen that opens above the first screen of a mode.
pub enum Destination {
    /// A level in real time. `record` is the file that its moves go to when it ends.
    RealTimeLevel {
        level: Level,
        record: Option<PathBuf>,
    },
    /// A level turn by turn.
    Puzzle {
        level: Level,
        source: PuzzleSource,
        record: Option<PathBuf>,
    },
    /// A stored position in a puzzle.
    Position(EntryId, Position),
    /// A new puzzle, once the generator has made it.
    Generated(PuzzleRequest),
    /// A level from outside that has the name of today's puzzle, and may be it.
    MaybeDaily(Level),
    Playback(Recording),
    /// The arcade's best runs at one speed.
    TopTen(Speed),
    MyLevels,
    Settings,
    Legend,
}

impl Destination {
    pub fn puzzle(level: Level, source: PuzzleSource) -> Self {
        Self::Puzzle { level, source, record: None }
    }
}

/// Where a puzzle came from, which decides its title and what comes after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleSource {
    /// A level of the campaign or of a pack.
    Listed {
        set: LevelSet,
        index: usize,
    },
    Generated(PuzzleRequest),
    /// A level on its own: from a file, a paste or a link.
    Single,
    /// A test run from the editor, of which nothing is saved.
    Playtest,
}

/// Levels that are numbered and played in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelSet {
    Campaign,
    Retired,
    Pack(PackId),
}

/// What the generator is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleRequest {
    Endless(Difficulty),
    /// The puzzle of this day, counted from 1 January 1970.
    Day(u64),
}

impl PuzzleRequest {
    pub fn difficulty(self) -> Difficulty {
        match self {
            Self::Endless(difficulty) => difficulty,
            Self::Day(_) => Difficulty::Hard,
        }
    }
}
