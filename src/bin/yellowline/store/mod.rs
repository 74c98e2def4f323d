//! Everything that is saved between starts, and how two copies of the game share it.
//!
//! The [`Store`] holds it all in memory, so screens read and change it with no waiting. The shell
//! calls [`Store::sync`] in every frame, which writes the changes in background jobs. Data is kept
//! in one of two ways:
//!
//! - A [`MergedFile`] is one value in one file, such as the settings. Changes by another copy of
//!   the game are merged with ours.
//! - A [`Collection`] has a file for each entry, and holds the user's unfinished work: drafts,
//!   scenes, puzzle positions and arcade runs. A screen keeps its entry up to date through an
//!   [`Autosave`], which never overwrites other work.
//!
//! `folder` finds and locks the files, `format` versions them, and `level_file` covers the text
//! files that the user saves by name. `link` is the format in which things are shared.

mod autosave;
mod collection;
mod folder;
pub mod format;
mod level_file;
mod level_list;
pub mod link;
mod merged_file;
mod packs;
mod position;
mod progress;
mod puzzle_id;
mod records;
mod scene_file;
mod settings;
mod sync;
pub mod trash;
mod unfinished_run;

pub use autosave::{Autosave, OutsideChange};
pub use collection::{Collection, EntryId};
pub use folder::FileProblem;
pub use level_file::{LevelFile, LevelWithFile};
pub use level_list::LevelList;
pub use packs::{PackId, SavedPack};
pub use position::{Origin, Position};
pub use progress::Progress;
pub use puzzle_id::{IdentifiedLevel, PuzzleId};
pub use records::{Record, Records};
pub use scene_file::{SceneDraft, SceneWithFile};
pub use settings::{Settings, ThemeName, WindowSettings};
pub use unfinished_run::UnfinishedRun;

use crate::platform::Platform;
use folder::Folder;
use merged_file::MergedFile;
use rustc_hash::FxHashSet;
use std::hash::Hasher;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;
use sync::{Synced, Wait};

/// How long to wait before a write that failed is tried again.
const RETRY_DELAY: Duration = Duration::from_secs(2);

/// The contents of the game's data folder.
pub struct Store {
    pub settings: MergedFile<Settings>,
    pub progress: MergedFile<Progress>,
    pub records: MergedFile<Records>,
    pub level_list: MergedFile<LevelList>,
    /// The editor's unsaved levels.
    pub drafts: Collection<LevelWithFile>,
    /// The Lab's unsaved scenes.
    pub scene_drafts: Collection<SceneDraft>,
    /// The puzzles that were left in the middle.
    pub positions: Collection<Position>,
    /// The arcade runs that were left in the middle.
    pub runs: Collection<UnfinishedRun>,
    pub packs: Collection<SavedPack>,
    /// Where a level is saved if the user names no folder.
    pub levels_folder: PathBuf,
    /// Where a scene is saved if the user names no folder.
    pub scenes_folder: PathBuf,
    /// Files that could not be read, of which the user has not been told yet.
    pub new_problems: Vec<FileProblem>,
    known_problems: FxHashSet<FileProblem>,
    /// When to try again, by the platform's clock, while saving fails.
    retry_at: Option<Duration>,
    platform: Rc<dyn Platform>,
}

impl Store {
    /// Reads the folder. Nothing is written until something changes.
    pub fn open(platform: Rc<dyn Platform>) -> Self {
        let mut folder = Folder::new(platform.files());
        let mut store = Self {
            settings: MergedFile::open(&mut folder),
            progress: MergedFile::open(&mut folder),
            records: MergedFile::open(&mut folder),
            level_list: MergedFile::open(&mut folder),
            drafts: Collection::open(&mut folder, &platform),
            scene_drafts: Collection::open(&mut folder, &platform),
            positions: Collection::open(&mut folder, &platform),
            runs: Collection::open(&mut folder, &platform),
            packs: Collection::open(&mut folder, &platform),
            levels_folder: folder.files.folder().join("levels"),
            scenes_folder: folder.files.folder().join("scenes"),
            new_problems: Vec::new(),
            known_problems: FxHashSet::default(),
            retry_at: None,
            platform,
        };
        store.note_problems(folder.problems);
        store.copy_out_version_1_work();
        store
    }

    /// Collects finished background jobs and starts new ones. Returns whether another frame is
    /// needed: to collect a job that is running, or to show what one has just read.
    pub fn sync(&mut self) -> bool {
        let (now, had_jobs) = (self.platform.now(), self.has_jobs());
        let is_retry_due = self.retry_at.take_if(|at| now >= *at).is_some();
        self.collect_jobs(Wait::No);
        let is_running = self.start_jobs(is_retry_due);
        self.retry_at = self.save_error().map(|_| self.retry_at.unwrap_or(now + RETRY_DELAY));
        had_jobs || is_running
    }

    /// Writes everything now and waits for the disk. Returns whether all of it was saved.
    pub fn flush(&mut self) -> bool {
        self.collect_jobs(Wait::UntilDone);
        let mut retries_failures = true;
        // Some changes wait for others to be written, so this can take a few rounds.
        while self.start_jobs(std::mem::take(&mut retries_failures)) {
            self.collect_jobs(Wait::UntilDone);
        }
        self.save_error().is_none()
    }

    /// Has the next [`Store::sync`] read what other copies of the game have changed.
    pub fn reload(&mut self) {
        self.parts().into_iter().for_each(|part| part.status().wants_reload = true);
    }

    /// Why some change is not saved, for as long as that is so.
    pub fn save_error(&mut self) -> Option<ErrorKind> {
        self.parts().into_iter().find_map(|part| part.status().error)
    }

    /// How soon [`Store::sync`] must be called again, even if the user does nothing.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn time_to_retry(&self) -> Option<Duration> {
        Some(self.retry_at?.saturating_sub(self.platform.now()))
    }

    /// Every file and collection. The pattern has no `..`, so a new field cannot be forgotten.
    fn parts(&mut self) -> [&mut dyn Synced; 9] {
        let Self {
            settings,
            progress,
            records,
            level_list,
            drafts,
            scene_drafts,
            positions,
            runs,
            packs,
            levels_folder: _,
            scenes_folder: _,
            new_problems: _,
            known_problems: _,
            retry_at: _,
            platform: _,
        } = self;
        [settings, progress, records, level_list, drafts, scene_drafts, positions, runs, packs]
    }

    fn has_jobs(&mut self) -> bool {
        self.parts().iter().any(|part| part.is_running())
    }

    fn collect_jobs(&mut self, wait: Wait) {
        let problems = self.parts().into_iter().flat_map(|part| part.collect_job(wait)).collect();
        self.note_problems(problems);
        self.drop_version_1_work_once_copied();
    }

    /// Returns whether any job is running afterwards.
    fn start_jobs(&mut self, retries_failures: bool) -> bool {
        let (platform, mut parts) = (self.platform.clone(), self.parts());
        let all_is_written = !parts.iter().any(|part| part.has_unwritten_data());
        for part in &mut parts {
            part.status().is_retry_due |= retries_failures;
            part.start_job(&*platform, all_is_written);
        }
        self.has_jobs()
    }

    fn note_problems(&mut self, problems: Vec<FileProblem>) {
        let unknown = problems.into_iter().filter(|it| self.known_problems.insert(it.clone()));
        self.new_problems.extend(unknown);
    }

    /// Format version 1 kept the drafts and one position inside other files. They now get entries
    /// of their own, unless an earlier start has already given them one.
    fn copy_out_version_1_work(&mut self) {
        for (&id, draft) in &self.level_list.version_1_drafts {
            if !self.drafts.contains_key(&id) {
                self.drafts.put(id, draft.clone());
            }
        }
        if let Some(position) = &self.progress.version_1_position
            && !self.positions.values().any(|it| it.level.id == position.level.id)
        {
            self.positions.add(position.clone());
        }
    }

    fn drop_version_1_work_once_copied(&mut self) {
        if !self.level_list.version_1_drafts.is_empty() && !self.drafts.has_unwritten_data() {
            self.level_list.edit().version_1_drafts.clear();
        }
        if self.progress.version_1_position.is_some() && !self.positions.has_unwritten_data() {
            self.progress.edit().version_1_position = None;
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.flush();
    }
}

/// The FNV-1a hash of `bytes`, which is the same on every platform and in every release.
fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}

/// [`hash`] as 16 hexadecimal digits, which is how saved files hold it.
fn hex_hash(bytes: &[u8]) -> String {
    format!("{:016x}", hash(bytes))
}
