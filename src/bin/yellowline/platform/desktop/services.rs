//! The [`Platform`] trait on a desktop: threads, the disk, the clipboard and the speaker.

use super::bots::{ExternalBot, kill_all};
use super::clipboard::Clipboard;
use crate::platform::{
    BotCommand, CopyOutcome, ExportFile, Files, Platform, RunningBot, Sound, Typeface, Volumes,
};
use std::cell::{Cell, RefCell};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::sync::Arc;
use std::time::{Duration, UNIX_EPOCH};
use yellowline::bots::Fault;
use yellowline::job::{Job, Task};

/// The base address of shared links: where the browser build is hosted, if `YELLOWLINE_SITE` was
/// set at build time.
pub const SITE: &str = match option_env!("YELLOWLINE_SITE") {
    Some(site) => site,
    None => "yellowline:",
};

pub struct DesktopPlatform {
    files: Arc<dyn Files>,
    pub clipboard: RefCell<Clipboard>,
    /// Whether the player wants full screen. The game loop applies it to the window.
    pub full_screen: Cell<bool>,
    #[cfg(feature = "sound")]
    speaker: RefCell<super::speaker::Speaker>,
}

impl DesktopPlatform {
    pub fn new(files: impl Files + 'static) -> Self {
        Self {
            files: Arc::new(files),
            clipboard: RefCell::default(),
            full_screen: Cell::default(),
            #[cfg(feature = "sound")]
            speaker: RefCell::default(),
        }
    }
}

/// A random seed of at most six digits.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

impl Platform for DesktopPlatform {
    fn files(&self) -> Arc<dyn Files> {
        self.files.clone()
    }

    fn run(&self, mut task: Task) {
        std::thread::spawn(move || while task() {});
    }

    fn now(&self) -> Duration {
        UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    fn seed(&self) -> u64 {
        random_seed()
    }

    fn copy(&self, text: String) -> CopyOutcome {
        match self.clipboard.borrow_mut().copy(text) {
            Ok(()) => CopyOutcome::Copied,
            Err(error) => CopyOutcome::Failed(error.to_string()),
        }
    }

    fn paste(&self) {
        self.clipboard.borrow_mut().paste(self);
    }

    fn play(&self, _sound: Sound, _volumes: Volumes) {
        #[cfg(feature = "sound")]
        self.speaker.borrow_mut().play(_sound, _volumes);
    }

    fn is_browser(&self) -> bool {
        false
    }

    fn site(&self) -> String {
        SITE.into()
    }

    fn toggle_full_screen(&self) {
        self.full_screen.set(!self.full_screen.get());
    }

    fn export_file(&self, file: ExportFile) -> Job<io::Result<String>> {
        let folder = self.files.folder().join("pictures");
        <dyn Platform>::start(self, |_| async move {
            let added = std::fs::create_dir_all(&folder)
                .and_then(|()| super::replace::create_new(&folder, file.names(), &file.bytes));
            added.map(|path| path.display().to_string()).map_err(|error| {
                io::Error::new(
                    error.kind(),
                    format!("{}; check {}", error.kind(), folder.display()),
                )
            })
        })
    }

    fn find_fonts(&self, symbols: Vec<char>) -> Job<Vec<Typeface>> {
        <dyn Platform>::start(self, |_| async { super::fonts::find(symbols) })
    }

    fn start_predator(&self, command: &BotCommand) -> Result<RunningBot, Fault> {
        kill_all();
        match ExternalBot::start(&command.line, command.timeout) {
            Ok(process) => Ok(Box::new(process)),
            Err(error) => Err(Fault(format!("the system's shell cannot be started: {error}"))),
        }
    }
}
