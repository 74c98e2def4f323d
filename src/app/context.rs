//! What a screen can see of the world, and what it can ask of it.

use super::dialog::Dialog;
use super::input::Mode;
use super::notices::Notice;
use super::sound::Sound;
use crate::store::{Document, DraftId, InHand, Store};
use std::path::PathBuf;
use std::time::Duration;
use yellowline::arcade::Replay;
use yellowline::level::{Level, Moves};
use yellowline::puzzle::Difficulty;
use yellowline::rules::Timing;

pub struct Context {
    pub store: Store,
    /// The time since the start, less any stalls.
    pub now: Duration,
    /// The time since the last frame.
    pub elapsed: Duration,
    /// Pixels to a unit of the canvas.
    pub scale: f32,
    /// Set during a frame by whatever needs another one after it.
    pub animating: bool,
    pub requests: Vec<Request>,
    pub chores: Vec<Chore>,
}

impl Context {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            now: Duration::ZERO,
            elapsed: Duration::ZERO,
            scale: 1.0,
            animating: false,
            requests: Vec::new(),
            chores: Vec::new(),
        }
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn remark(&mut self, text: impl Into<String>) {
        self.request(Request::Notify(Notice::Remark(text.into())));
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.request(Request::Notify(Notice::Warning(text.into())));
    }

    pub fn play(&mut self, sound: Sound) {
        let (volume, muted) = (self.store.settings.volume, self.store.settings.muted);
        let chore = Chore::Play { sound, volume };
        if !muted && volume > 0 && !self.chores.contains(&chore) {
            self.chores.push(chore);
        }
    }
}

/// What a screen asks of the shell. This is how screens reach each other without importing any.
pub enum Request {
    Show(Mode),
    /// Opens a screen above this one.
    Push(Destination),
    /// Opens a screen in place of this one.
    Replace(Destination),
    Back,
    Edit(Work),
    /// The reply comes to [`Screen::answer`](super::screen::Screen::answer).
    Ask(Dialog),
    Notify(Notice),
}

/// What only the window can do.
#[derive(Debug, PartialEq, Eq)]
pub enum Chore {
    Play { sound: Sound, volume: u8 },
    Copy(String),
    Paste,
    FullScreen,
    Quit,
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
    Generated(Difficulty),
    Watch(Reel),
    MyLevels,
    Settings,
}

impl Destination {
    pub fn puzzle(level: Level, series: Series) -> Self {
        Self::Puzzle { level, series, record: None }
    }
}

/// What a puzzle is one of, and so what comes after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    Campaign,
    Endless(Difficulty),
    Single,
    /// A try from the editor, of which nothing is saved.
    Trial,
}

/// Something to watch.
pub enum Reel {
    Level(Level, Moves, Timing),
    Run(Replay),
    /// The last seconds of a run, slowly.
    Ending(Replay),
}

/// Something to edit.
pub enum Work {
    Open(Document),
    Restore(DraftId, Document),
}
