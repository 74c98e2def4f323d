//! What is kept on disk: settings, progress, records, levels and packs.

mod bin;
mod collection;
mod folder;
pub mod format;
mod in_hand;
mod known_level;
mod level_file;
mod outbox;
mod packs;
mod progress;
mod records;
mod saved;
mod scene_file;
mod settings;
mod workshop;

pub use bin::Bin;
pub use in_hand::{InHand, Origin};
pub use known_level::{KnownLevel, PuzzleId};
pub use level_file::{FiledLevel, LevelFile};
pub use packs::{KeptPack, PackId};
pub use progress::Progress;
pub use records::{Record, Records};
pub use scene_file::FiledScene;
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
use yellowline::level::Pack;

/// Everything in the game's folder.
pub struct Store {
    pub settings: Saved<Settings>,
    pub progress: Saved<Progress>,
    pub records: Saved<Records>,
    pub workshop: Saved<Workshop>,
    /// The editor's unsaved work, oldest first.
    pub drafts: Collection<DraftId, FiledLevel>,
    pub in_hand: Collection<PuzzleId, InHand>,
    pub packs: Collection<PackId, KeptPack>,
    /// Where levels go that are saved without a path.
    pub levels: PathBuf,
    /// The same for the lab's scenes.
    pub scenes: PathBuf,
    pub bin: Bin,
    pub outbox: Outbox,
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
            packs: Collection::open("packs", &mut folder),
            bin: Bin::new(&*folder.files),
            levels: folder.files.folder().join("levels"),
            scenes: folder.files.folder().join("scenes"),
            outbox: Outbox::new(platform),
        };
        store.outbox.tell(folder.faults);
        store.migrate();
        store
    }

    /// Sends what has changed on its way to the disk, and tells whether any is still under way.
    pub fn sync(&mut self) -> bool {
        self.drafts.post(&mut self.outbox);
        self.in_hand.post(&mut self.outbox);
        self.packs.post(&mut self.outbox);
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

    /// Takes unsaved work off the list. Its text goes to the bin.
    pub fn discard_draft(&mut self, id: DraftId) -> Option<FiledLevel> {
        let draft = self.drafts.get(&id)?.clone();
        let copy = self.bin.put_text(Pack { levels: vec![draft.level.clone()] }, &mut self.outbox);
        self.drafts.remove_after(&id, Some(copy));
        Some(draft)
    }

    /// Moves what version 1 kept inside other files to files of its own.
    fn migrate(&mut self) {
        if !self.workshop.drafts_of_version_1.is_empty() {
            let drafts = std::mem::take(&mut self.workshop.edit().drafts_of_version_1);
            for (id, draft) in drafts {
                self.workshop.heirs.push(self.drafts.parcel_name(&id));
                self.drafts.put(id, draft);
            }
        }
        if self.progress.in_hand_of_version_1.is_some()
            && let Some(in_hand) = self.progress.edit().in_hand_of_version_1.take()
        {
            let id = PuzzleId::of(&in_hand.level);
            self.progress.heirs.push(self.in_hand.parcel_name(&id));
            self.in_hand.put(id, in_hand);
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.flush();
    }
}

/// A number for `text` that is the same on every platform and in every release: its FNV-1a.
fn hash(text: &[u8]) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text);
    hasher.finish()
}

fn fingerprint(text: &[u8]) -> String {
    format!("{:016x}", hash(text))
}
