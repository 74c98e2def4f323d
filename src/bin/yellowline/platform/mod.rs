//! The boundary between the game and the system that it runs on.
//!
//! This file has the traits, [`Platform`] and [`Files`], through which all other code reaches the
//! system. `desktop` and `browser` implement them, and each runs a loop that feeds input to the shell
//! and shows the canvas that comes back. The tests have a third implementation, in memory. `window`
//! and `audio` are what the two real platforms share.

#[cfg(any(feature = "sound", target_family = "wasm"))]
mod audio;
#[cfg(target_family = "wasm")]
pub mod browser;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;
mod export_file;
mod sound;
pub mod window;

pub use export_file::ExportFile;
pub use sound::{Sound, Volumes};

use std::any::Any;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use yellowline::bots::{Fault, PredatorBot};
use yellowline::job::{Job, Task, Watch};

pub trait Platform {
    fn files(&self) -> Arc<dyn Files>;
    /// Sees `task` to its end, without holding up any frame for long.
    fn run(&self, task: Task);
    /// The time since 1970.
    fn now(&self) -> Duration;
    /// A seed that differs from call to call, and is short enough to share.
    fn seed(&self) -> u64;
    /// The days since 1 January 1970, in UTC.
    fn today(&self) -> u64 {
        self.now().as_secs() / (24 * 60 * 60)
    }
    fn copy(&self, text: String) -> CopyOutcome;
    /// Asks for the clipboard's text, which comes as an input.
    fn paste(&self);
    /// Music plays for as long as sounds keep coming.
    fn play(&self, sound: Sound, volumes: Volumes);
    /// A page cannot be quit, and its files are out of the player's reach.
    fn is_browser(&self) -> bool;
    /// What goes before the fragment of a link.
    fn site(&self) -> String;
    fn toggle_full_screen(&self);
    /// Gives the player a file, which replaces none. The result tells where to find it.
    fn export_file(&self, file: ExportFile) -> Job<io::Result<String>>;
    /// Looks among the system's fonts for some that can draw `symbols`.
    fn find_fonts(&self, symbols: Vec<char>) -> Job<Vec<Typeface>>;
    /// Starts a bot, which ends when it is dropped or when the next starts. It may be slow to
    /// answer, so ask it in a job.
    fn start_predator(&self, command: &BotCommand) -> Result<RunningBot, Fault>;
}

/// What came of putting text on the clipboard.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "some occur only in a browser"))]
pub enum CopyOutcome {
    Copied,
    /// With the reason.
    Failed(String),
    /// A browser answers later, by an `Input::CopyFinished`.
    Pending,
}

/// A program that plays, as the command line gave it.
pub struct BotCommand {
    pub line: String,
    /// For each answer.
    pub timeout: Duration,
}

pub type RunningBot = Box<dyn PredatorBot + Send>;

impl dyn Platform {
    pub fn start<T: Send + 'static, F>(&self, work: impl FnOnce(Arc<Watch>) -> F) -> Job<T>
    where
        F: Future<Output = T> + Send + 'static,
    {
        let (job, task) = Job::new(work);
        self.run(task);
        job
    }
}

pub trait Files: Send + Sync {
    /// Where the game keeps its own.
    fn folder(&self) -> &Path;
    /// `path` in full, with `~` spelled out.
    fn absolute(&self, path: &Path) -> PathBuf;
    fn exists(&self, path: &Path) -> bool;
    /// Whether it is a plain file, which can be read at once and again.
    fn is_file(&self, path: &Path) -> bool;
    fn list(&self, folder: &Path) -> Vec<PathBuf>;
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>>;
    /// Replaces the file whole or not at all, wherever that leaves it the same file.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    fn remove(&self, path: &Path) -> io::Result<()>;
    fn make_folder(&self, path: &Path) -> io::Result<()>;
    /// Keeps other copies of the game from locking `path` until the result is dropped.
    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>>;
}

/// A font file, and which of its faces is meant.
pub struct Typeface {
    pub bytes: Vec<u8>,
    pub index: u32,
}
