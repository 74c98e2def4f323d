//! A set of entries that each have a file, so that changing one never touches another.
//!
//! This file is the collection in memory, and the changes that wait to be written. `disk` carries
//! them out in a background job, and `entry` says what a type must provide to be kept here.

mod disk;
mod entry;

pub use entry::{Attachment, Entry, EntryId};

use super::FileProblem;
use super::folder::Folder;
use super::sync::{Status, Synced, Wait, job_result};
use crate::platform::Platform;
use disk::{Change, Changes, Checksums, Exchange};
use rustc_hash::FxHashSet;
use std::collections::BTreeMap;
use std::ops::Deref;
use std::rc::Rc;
use yellowline::job::{Job, complete};

/// A folder of saved entries, with one file for each. It dereferences to a map from id to entry,
/// with the oldest first.
pub struct Collection<T> {
    entries: BTreeMap<EntryId, T>,
    /// Goes up whenever an entry is added, changed or removed, so that a list knows when to refresh.
    revision: u64,
    /// What is still to be done on the disk: the latest change of each entry.
    pending: Changes<T>,
    /// The entries that the user has deleted in this copy of the game.
    deleted: FxHashSet<EntryId>,
    /// What this copy last saw of each file.
    checksums: Checksums,
    status: Status,
    job: Option<Job<Exchange<T>>>,
    /// Whether that job writes any entry.
    is_writing: bool,
    platform: Rc<dyn Platform>,
}

impl<T: Entry> Collection<T> {
    pub(super) fn open(folder: &mut Folder, platform: &Rc<dyn Platform>) -> Self {
        let mut collection = Self {
            entries: BTreeMap::new(),
            revision: 0,
            pending: Changes::default(),
            deleted: FxHashSet::default(),
            checksums: Checksums::default(),
            status: Status::default(),
            job: None,
            is_writing: false,
            platform: platform.clone(),
        };
        let (changes, reloads) = (Changes::default(), true);
        let first_read = collection.exchange(changes, reloads);
        folder.problems.extend(collection.apply(complete(first_read.run())));
        collection
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Adds `entry` under a new id.
    pub fn add(&mut self, entry: T) -> EntryId {
        let mut id = EntryId::at(self.platform.now());
        while self.entries.contains_key(&id) || self.pending.contains_key(&id) {
            id = id.next();
        }
        self.put(id, entry);
        id
    }

    /// Adds `entry` under `id`, in place of what was there.
    pub fn put(&mut self, id: EntryId, entry: T) {
        self.deleted.remove(&id);
        self.entries.insert(id, entry.clone());
        self.queue(id, Change::Write(entry));
    }

    /// Deletes an entry because the user asked for that. Its text, if it has any, goes to the trash.
    pub fn delete(&mut self, id: EntryId) -> Option<T> {
        let entry = self.entries.remove(&id)?;
        self.deleted.insert(id);
        self.queue(id, Change::Delete(entry.clone()));
        Some(entry)
    }

    /// Removes an entry whose work is now stored elsewhere, as when a puzzle is solved. Its file
    /// stays until every other change is safely written.
    pub fn remove_finished(&mut self, id: EntryId) {
        if self.entries.remove(&id).is_some() {
            self.queue(id, Change::RemoveFinished);
        }
    }

    pub(super) fn was_deleted(&self, id: EntryId) -> bool {
        self.deleted.contains(&id)
    }

    fn queue(&mut self, id: EntryId, change: Change<T>) {
        self.pending.insert(id, change);
        self.status.is_retry_due = true;
        self.revision += 1;
    }

    fn exchange(&self, changes: Changes<T>, reloads: bool) -> Exchange<T> {
        Exchange::new(Folder::new(self.platform.files()), self.checksums.clone(), changes, reloads)
    }

    fn apply(&mut self, exchange: Exchange<T>) -> Vec<FileProblem> {
        let Exchange { folder, checksums, changes: failed, has_changes, found, error, .. } =
            exchange;
        self.checksums = checksums;
        for (id, change) in failed {
            self.pending.entry(id).or_insert(change);
        }
        if has_changes {
            self.status.error = error;
        }
        // An entry with a change of ours keeps its old checksum, so that writing it sees the conflict.
        for (id, on_disk) in found.into_iter().filter(|(id, _)| !self.pending.contains_key(id)) {
            self.revision += 1;
            match on_disk {
                Some((entry, checksum)) => {
                    self.deleted.remove(&id);
                    self.entries.insert(id, entry);
                    self.checksums.insert(id, checksum);
                }
                None => _ = (self.entries.remove(&id), self.checksums.remove(&id)),
            }
        }
        folder.problems
    }
}

impl<T: Entry> Synced for Collection<T> {
    fn status(&mut self) -> &mut Status {
        &mut self.status
    }

    fn has_unwritten_data(&self) -> bool {
        self.is_writing || self.pending.values().any(Change::is_write)
    }

    fn is_running(&self) -> bool {
        self.job.is_some()
    }

    fn start_job(&mut self, platform: &(dyn Platform + 'static), all_is_written: bool) {
        if self.job.is_some() {
            return;
        }
        let may_write = self.status.may_write();
        let is_ready = |_: &EntryId, change: &mut Change<T>| {
            may_write && (all_is_written || !matches!(change, Change::RemoveFinished))
        };
        let changes: Changes<T> = self.pending.extract_if(is_ready).collect();
        // A removal that has to wait for other writes does not use up the retry.
        self.status.is_retry_due = may_write && changes.is_empty();
        let reloads = std::mem::take(&mut self.status.wants_reload);
        if reloads || !changes.is_empty() {
            self.is_writing = changes.values().any(Change::is_write);
            let exchange = self.exchange(changes, reloads);
            self.job = Some(platform.start(|_| exchange.run()));
        }
    }

    fn collect_job(&mut self, wait: Wait) -> Vec<FileProblem> {
        let Some(exchange) = job_result(&mut self.job, wait) else { return Vec::new() };
        self.is_writing = false;
        self.apply(exchange)
    }
}

impl<T> Deref for Collection<T> {
    type Target = BTreeMap<EntryId, T>;

    fn deref(&self) -> &Self::Target {
        &self.entries
    }
}
