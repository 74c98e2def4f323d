//! The boundary between the game and the system that it runs on.
//!
//! This file has the traits, [`Platform`] and [`Files`], through which all other code reaches the
//! system. `desktop` and `browser` implement them, and each runs a loop that feeds input to the
//! shell and shows the canvas that comes back. The tests have a third implementation, in memory.
//! `window` and `audio` are what the two real platforms share.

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

/// The services of the operating system or the browser that the game uses.
pub trait Platform {
    /// The file system. Background jobs may keep it.
    fn files(&self) -> Arc<dyn Files>;
    /// Runs `task` in the background: on a thread, or in a browser a little in each frame.
    fn run(&self, task: Task);
    /// The wall-clock time, since the Unix epoch.
    fn now(&self) -> Duration;
    /// A random seed, short enough for a player to read out or type.
    fn seed(&self) -> u64;
    /// The days since 1 January 1970, in UTC.
    fn today(&self) -> u64 {
        self.now().as_secs() / (24 * 60 * 60)
    }
    /// Puts `text` on the clipboard.
    fn copy(&self, text: String) -> CopyOutcome;
    /// Asks for the clipboard's text, which arrives later as an input event.
    fn paste(&self);
    /// Plays a sound effect. The music plays too, for as long as effects keep coming.
    fn play(&self, sound: Sound, volumes: Volumes);
    /// Whether this is a web page, which has no Quit and no files that the player can browse.
    fn is_browser(&self) -> bool;
    /// The base address of shared links: the part before the `#`.
    fn site(&self) -> String;
    fn toggle_full_screen(&self);
    /// Saves or downloads `file` without overwriting another. The job returns where it went.
    fn export_file(&self, file: ExportFile) -> Job<io::Result<String>>;
    /// Looks among the system's fonts for some that can draw `symbols`.
    fn find_fonts(&self, symbols: Vec<char>) -> Job<Vec<Typeface>>;
    /// Starts a predator bot's process, which is killed when it is dropped or the next bot starts.
    /// A bot may be slow to answer, so call it from a background job.
    fn start_predator(&self, command: &BotCommand) -> Result<RunningBot, Fault>;
}

/// The result of putting text on the clipboard.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "some occur only in a browser"))]
pub enum CopyOutcome {
    Copied,
    /// The clipboard refused the text, for this reason.
    Failed(String),
    /// A browser answers later, by an `Input::CopyFinished`.
    Pending,
}

/// How to run an external bot, as given on the command line.
pub struct BotCommand {
    /// The shell command that starts the bot.
    pub line: String,
    /// The time limit for each of the bot's answers.
    pub timeout: Duration,
}

/// A predator bot that has been started.
pub type RunningBot = Box<dyn PredatorBot + Send>;

impl dyn Platform {
    /// Starts `work` in the background, and returns the job that will hold its result.
    pub fn start<T: Send + 'static, F>(&self, work: impl FnOnce(Arc<Watch>) -> F) -> Job<T>
    where
        F: Future<Output = T> + Send + 'static,
    {
        let (job, task) = Job::new(work);
        self.run(task);
        job
    }
}

/// A file system: the disk on a desktop, and local storage in a browser.
pub trait Files: Send + Sync {
    /// The game's data folder, which holds saves and settings.
    fn folder(&self) -> &Path;
    /// `path` as an absolute path, with a leading `~` expanded to the home folder.
    fn absolute(&self, path: &Path) -> PathBuf;
    fn exists(&self, path: &Path) -> bool;
    /// Whether `path` is a regular file. A pipe or a device may block, and can be read only once.
    fn is_file(&self, path: &Path) -> bool;
    /// The entries of `folder`, or none if it cannot be read.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>>;
    /// Writes a file atomically, unless that would break its hard links or change its owner.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    fn remove(&self, path: &Path) -> io::Result<()>;
    fn make_folder(&self, path: &Path) -> io::Result<()>;
    /// Takes an exclusive lock on `path` against other running copies of the game. Dropping the
    /// result releases the lock.
    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>>;
}

/// A font file, and the index of one face in it.
pub struct Typeface {
    pub bytes: Vec<u8>,
    pub index: u32,
}
