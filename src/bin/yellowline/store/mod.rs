//! What is kept on disk: settings, progress, records and levels.

mod level_file;
mod progress;
mod records;
mod saved;
mod settings;
mod workshop;

pub use level_file::{FiledLevel, LevelFile};
pub use progress::{InHand, Progress, PuzzleId};
pub use records::{Record, Records};
pub use saved::Saved;
#[cfg(test)]
pub use saved::decode;
pub use settings::{Settings, ThemeName};
pub use workshop::{DraftId, Workshop};

use crate::platform::Platform;
use std::hash::Hasher;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};

/// Everything in the game's folder.
pub struct Store {
    pub settings: Saved<Settings>,
    pub progress: Saved<Progress>,
    pub records: Saved<Records>,
    pub workshop: Saved<Workshop>,
    /// Where levels go that are saved without a path.
    pub levels: PathBuf,
    /// What could not be read or written, in words for the player.
    pub problems: Receiver<String>,
}

impl Store {
    /// Reads what the folder holds. Nothing is written until something changes.
    pub fn open(platform: &Rc<dyn Platform>) -> Self {
        let (report, problems) = mpsc::channel();
        Self {
            settings: Saved::open(platform, &report),
            progress: Saved::open(platform, &report),
            records: Saved::open(platform, &report),
            workshop: Saved::open(platform, &report),
            levels: platform.files().folder().join("levels"),
            problems,
        }
    }

    /// Sends what has changed on its way to the disk, and tells whether any is still under way.
    pub fn sync(&mut self) -> bool {
        self.settings.sync() | self.progress.sync() | self.records.sync() | self.workshop.sync()
    }
}

/// A short name for `text` that is the same on every platform and in every release: its FNV-1a.
fn fingerprint(text: &[u8]) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text);
    format!("{:016x}", hasher.finish())
}
