//! What is kept on disk: settings, progress, records and levels.

mod collection;
mod folder;
pub mod format;
mod level_file;
mod outbox;
mod progress;
mod records;
mod saved;
mod settings;
mod workshop;

pub use level_file::{FiledLevel, LevelFile};
pub use progress::{InHand, Progress, PuzzleId};
pub use records::{Record, Records};
pub use settings::{Placement, Settings, ThemeName};
pub use workshop::{DraftId, Workshop};

use crate::platform::Platform;
use collection::Collection;
use folder::Folder;
use outbox::Outbox;
use saved::Saved;
use std::hash::Hasher;
use std::path::PathBuf;
use std::rc::Rc;
use yellowline::level::Level;

/// Everything in the game's folder.
pub struct Store {
    pub settings: Saved<Settings>,
    pub progress: Saved<Progress>,
    pub records: Saved<Records>,
    pub workshop: Saved<Workshop>,
    /// The editor's unsaved work, oldest first.
    pub drafts: Collection<DraftId, FiledLevel>,
    pub in_hand: Collection<PuzzleId, InHand>,
    /// Where levels go that are saved without a path.
    pub levels: PathBuf,
    pub outbox: Outbox,
    levels_added: usize,
}

impl Store {
    /// Reads what the folder holds. Nothing is written until something changes.
    pub fn open(platform: Rc<dyn Platform>) -> Self {
        let mut folder = Folder::new(platform.files());
        let mut store = Self {
            settings: Saved::open(&mut folder),
            progress: Saved::open(&mut folder),
            records: Saved::open(&mut folder),
            workshop: Saved::open(&mut folder),
            drafts: Collection::open("drafts", &mut folder),
            in_hand: Collection::open("in-hand", &mut folder),
            levels: folder.files.folder().join("levels"),
            outbox: Outbox::new(platform),
            levels_added: 0,
        };
        store.outbox.tell(folder.faults);
        store.migrate();
        store
    }

    /// Sends what has changed on its way to the disk, and tells whether any is still under way.
    pub fn sync(&mut self) -> bool {
        // The collections come first, since a migration moves things to them.
        self.drafts.post(&mut self.outbox);
        self.in_hand.post(&mut self.outbox);
        self.progress.post(&mut self.outbox);
        self.records.post(&mut self.outbox);
        self.workshop.post(&mut self.outbox);
        self.settings.post(&mut self.outbox);
        self.outbox.sync()
    }

    /// Waits for the disk, and tells whether it took everything.
    pub fn flush(&mut self) -> bool {
        self.sync();
        self.outbox.flush();
        self.outbox.trouble.is_none()
    }

    /// Saves `level` in a new file among the player's levels.
    pub fn add_level(&mut self, level: Level) {
        self.levels_added += 1;
        let levels = self.levels.clone();
        self.outbox.post(format!("levels/{}", self.levels_added), move |folder| {
            folder.files.make_folder(&levels)?;
            LevelFile::next_in(&*folder.files, &levels).write(&*folder.files, &level)
        });
    }

    /// Moves what version 1 kept inside other files to files of its own.
    fn migrate(&mut self) {
        if !self.workshop.drafts_of_version_1.is_empty() {
            let drafts = std::mem::take(&mut self.workshop.edit().drafts_of_version_1);
            drafts.into_iter().for_each(|(id, draft)| self.drafts.put(id, draft));
        }
        if self.progress.in_hand_of_version_1.is_some()
            && let Some(in_hand) = self.progress.edit().in_hand_of_version_1.take()
        {
            self.in_hand.put(PuzzleId::of(&in_hand.level), in_hand);
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.flush();
    }
}

/// A short name for `text` that is the same on every platform and in every release: its FNV-1a.
fn fingerprint(text: &[u8]) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text);
    format!("{:016x}", hasher.finish())
}
