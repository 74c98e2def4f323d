//! Writing and reloading a collection's files, in a background job.
//!
//! Each change is a compare-and-swap under a lock: it replaces or removes only the version of the
//! file that this copy of the game last saw. If another copy has written there since, its work is
//! moved to a new id before we write, or is left in place when we remove.

use super::{Attachment, Entry, EntryId};
use crate::store::folder::{Checksum, Contents, Folder, FoundFile};
use crate::store::trash;
use rustc_hash::{FxHashMap, FxHashSet};
use std::io::{self, ErrorKind};
use std::path::Path;
use yellowline::job::pause;

pub type Checksums = FxHashMap<EntryId, Checksum>;
pub type Changes<T> = FxHashMap<EntryId, Change<T>>;

/// A change to one entry that has yet to be written to the disk.
pub enum Change<T> {
    Write(T),
    /// The user has deleted this entry.
    Delete(T),
    RemoveFinished,
}

impl<T> Change<T> {
    pub fn is_write(&self) -> bool {
        matches!(self, Self::Write(_))
    }
}

/// One background exchange with the disk: what it is to do, and what came of it.
pub struct Exchange<T> {
    pub folder: Folder,
    pub checksums: Checksums,
    /// The changes to make. Afterwards, those that failed.
    pub changes: Changes<T>,
    /// Whether it was given any change to make.
    pub has_changes: bool,
    /// Why the first of them failed.
    pub error: Option<ErrorKind>,
    reloads: bool,
    /// The entries that other copies have added or changed, and `None` for those they removed.
    pub found: FxHashMap<EntryId, Option<(T, Checksum)>>,
}

impl<T: Entry> Exchange<T> {
    pub fn new(folder: Folder, checksums: Checksums, changes: Changes<T>, reloads: bool) -> Self {
        let has_changes = !changes.is_empty();
        let found = FxHashMap::default();
        Self { folder, checksums, changes, has_changes, error: None, reloads, found }
    }

    pub async fn run(mut self) -> Self {
        let (writes, removals): (Vec<_>, Vec<_>) =
            self.changes.drain().partition(|(_, change)| change.is_write());
        // Removals come first, since they may make the room that the writes need.
        for (id, change) in removals.into_iter().chain(writes) {
            if let Err(error) = self.make_change(id, &change) {
                self.error.get_or_insert(error.kind());
                self.changes.insert(id, change);
            }
            pause().await;
        }
        if self.reloads {
            self.reload().await;
        }
        self
    }

    fn make_change(&mut self, id: EntryId, change: &Change<T>) -> io::Result<()> {
        if let Change::Delete(entry) = change
            && let Some(text) = entry.trash_text()
        {
            trash::put_text(&*self.folder.files, &text)?;
        }
        let _lock = self.folder.lock(T::FOLDER)?;
        let FoundFile { path, contents, .. } = self.find(id)?;
        match (change, contents) {
            (Change::Write(ours), contents) => {
                if let Contents::Changed(theirs, _) = contents
                    && !ours.covers(&theirs)
                {
                    self.move_to_free_id(id, &path, &theirs)?;
                }
                let checksum = self.write(id, &path, ours)?;
                self.checksums.insert(id, checksum);
                return Ok(());
            }
            (_, Contents::Unchanged) => self.remove(id, &path)?,
            (_, Contents::Changed(..)) => self.reloads = true,
            (_, Contents::Missing) => {}
        }
        self.checksums.remove(&id);
        Ok(())
    }

    /// Moves another copy's work out of the way of ours.
    fn move_to_free_id(&mut self, id: EntryId, path: &Path, theirs: &T) -> io::Result<()> {
        let (taken, mut free) = (self.ids_on_disk(), id.next());
        while taken.contains(&free) {
            free = free.next();
        }
        let new_path = self.find(free)?.path;
        self.write(free, &new_path, theirs)?;
        self.reloads = true;
        self.remove(id, path)
    }

    async fn reload(&mut self) {
        let mut ids = self.ids_on_disk();
        ids.extend(self.checksums.keys());
        for id in ids {
            match self.find(id).map(|found| found.contents) {
                Ok(Contents::Changed(entry, checksum)) => {
                    self.found.insert(id, Some((entry, checksum)));
                }
                Ok(Contents::Missing) => _ = self.found.insert(id, None),
                Ok(Contents::Unchanged) | Err(_) => {}
            }
            pause().await;
        }
    }

    fn ids_on_disk(&self) -> FxHashSet<EntryId> {
        let id_of = |path: &Path| {
            let stem = path.file_name()?.to_str()?.strip_suffix(".json")?;
            // `7-2.json` stands in for a `7.json` that cannot be read.
            let digits = stem.split('-').next()?;
            u64::from_str_radix(digits, if T::HAS_HEX_NAMES { 16 } else { 10 }).ok().map(EntryId)
        };
        let files = &self.folder.files;
        files.list(&files.folder().join(T::FOLDER)).iter().filter_map(|it| id_of(it)).collect()
    }

    fn find(&mut self, id: EntryId) -> io::Result<FoundFile<T>> {
        let decode = |folder: &Folder, bytes: &[u8]| T::decode(bytes, &attachment::<T>(folder, id));
        let known = self.checksums.get(&id).copied();
        let found = self.folder.find(&file_name::<T>(id), known, decode)?;
        self.folder.report_hidden(&found);
        Ok(found)
    }

    fn write(&self, id: EntryId, path: &Path, entry: &T) -> io::Result<Checksum> {
        self.folder.write(path, &entry.encode(&attachment::<T>(&self.folder, id))?)
    }

    fn remove(&self, id: EntryId, path: &Path) -> io::Result<()> {
        self.folder.files.remove(path)?;
        attachment::<T>(&self.folder, id).remove()
    }
}

/// The path of an entry's file within the data folder, without `.json`.
fn file_name<T: Entry>(EntryId(number): EntryId) -> String {
    match T::HAS_HEX_NAMES {
        true => format!("{}/{number:016x}", T::FOLDER),
        false => format!("{}/{number}", T::FOLDER),
    }
}

fn attachment<T: Entry>(folder: &Folder, id: EntryId) -> Attachment<'_> {
    let path = folder.files.folder().join(file_name::<T>(id) + ".attachment.json");
    Attachment { folder, path }
}
