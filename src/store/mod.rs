//! What is kept on disk: settings, progress, records and levels.

mod atomic;
mod document;
mod progress;
mod records;
mod saved;
mod settings;
#[cfg(test)]
mod tests;
mod workshop;

pub use atomic::write_atomically;
pub use document::{Document, LevelFile};
pub use progress::{InHand, Progress, PuzzleId};
pub use records::{Record, Records};
pub use saved::Saved;
#[cfg(test)]
pub use saved::decode;
pub use settings::{Settings, Speed, ThemeName};
pub use workshop::{DraftId, Workshop};

use etcetera::{AppStrategy, AppStrategyArgs};
use std::hash::Hasher;
use std::path::{Path, PathBuf};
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
    /// Reads what `folder` holds. Nothing is written until something changes.
    pub fn open(folder: &Path) -> Self {
        let (report, problems) = mpsc::channel();
        Self {
            settings: Saved::open(folder, &report),
            progress: Saved::open(folder, &report),
            records: Saved::open(folder, &report),
            workshop: Saved::open(folder, &report),
            levels: folder.join("levels"),
            problems,
        }
    }

    /// The platform's usual folder for the game's data.
    pub fn usual_folder() -> Result<PathBuf, etcetera::HomeDirError> {
        let names = AppStrategyArgs { app_name: "yellowline".into(), ..Default::default() };
        Ok(etcetera::app_strategy::choose_native_strategy(names)?.data_dir())
    }
}

/// A short name for `text` that is the same on every platform and in every release: its FNV-1a.
fn fingerprint(text: &[u8]) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text);
    format!("{:016x}", hasher.finish())
}
