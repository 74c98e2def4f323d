//! One value in one file, which several copies of the game may change at the same time.

use super::FileProblem;
use super::folder::{Checksum, Contents, Folder, FoundFile};
use super::format::{decode, encode};
use super::sync::{Status, Synced, Wait, job_result};
use crate::platform::Platform;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::io;
use std::ops::Deref;
use std::sync::Arc;
use yellowline::job::Job;

/// A value that can be kept in a [`MergedFile`].
pub trait Merge: Clone + Default + Send + Sync + Serialize + DeserializeOwned + 'static {
    /// The name of its file, without `.json`.
    const FILE: &str;
    /// Whether nothing is ever taken out of it. What an older release has saved beside its file can
    /// then be merged in at each start.
    const ONLY_GROWS: bool = false;

    /// A three-way merge: adds to `self` what `theirs` has changed since `base`, from which both
    /// descend.
    fn merge(&mut self, theirs: Self, base: &Self);
}

/// A value that is saved in one file. If another copy of the game has changed the file, the two
/// sets of changes are merged.
pub struct MergedFile<T> {
    value: Arc<T>,
    /// The value as it was when it last agreed with the file.
    base: Arc<T>,
    checksum: Option<Checksum>,
    is_changed: bool,
    status: Status,
    job: Option<Job<Exchange<T>>>,
    /// Whether that job writes, or only reads.
    is_writing: bool,
}

/// One background exchange with the file: what it starts from, and what came of it.
struct Exchange<T> {
    ours: Arc<T>,
    base: Arc<T>,
    checksum: Option<Checksum>,
    /// Our value with the other copy's changes, if there were any.
    merged: Option<T>,
    folder: Folder,
    error: Option<io::ErrorKind>,
}

impl<T: Merge> MergedFile<T> {
    pub(super) fn open(folder: &mut Folder) -> Self {
        let (mut value, mut checksum) = (T::default(), None);
        if let Ok(found) = folder.find(T::FILE, None, |_, bytes| decode::<T>(bytes)) {
            let read = |path| decode::<T>(&folder.read(path).ok()?).ok();
            let hidden = found.hidden.as_deref().filter(|_| T::ONLY_GROWS).and_then(read);
            if hidden.is_none() {
                folder.report_hidden(&found);
            }
            if let Contents::Changed(stored, stored_checksum) = found.contents {
                (value, checksum) = (stored, Some(stored_checksum));
            }
            hidden.into_iter().for_each(|hidden| value.merge(hidden, &T::default()));
        }
        let value = Arc::new(value);
        Self {
            base: value.clone(),
            value,
            checksum,
            is_changed: false,
            status: Status::default(),
            job: None,
            is_writing: false,
        }
    }

    /// The value, to change. It is saved at the end of the frame.
    pub fn edit(&mut self) -> &mut T {
        (self.is_changed, self.status.is_retry_due) = (true, true);
        Arc::make_mut(&mut self.value)
    }
}

impl<T: Merge> Exchange<T> {
    /// Reads the file and merges it. If it `writes`, it holds the lock until the result is written.
    fn run(&mut self, writes: bool) -> io::Result<()> {
        let _lock = writes.then(|| self.folder.lock(T::FILE)).transpose()?;
        let FoundFile { path, contents, .. } =
            self.folder.find(T::FILE, self.checksum, |_, bytes| decode(bytes))?;
        if let Contents::Changed(theirs, checksum) = contents {
            self.merged.insert(T::clone(&self.ours)).merge(theirs, &self.base);
            self.checksum = Some(checksum);
        }
        if writes {
            let bytes = encode(self.merged.as_ref().unwrap_or(&self.ours))?;
            self.checksum = Some(self.folder.write(&path, &bytes)?);
        }
        Ok(())
    }
}

impl<T: Merge> Synced for MergedFile<T> {
    fn status(&mut self) -> &mut Status {
        &mut self.status
    }

    fn has_unwritten_data(&self) -> bool {
        self.is_changed || self.is_writing
    }

    fn is_running(&self) -> bool {
        self.job.is_some()
    }

    fn start_job(&mut self, platform: &(dyn Platform + 'static), _all_is_written: bool) {
        if self.job.is_some() {
            return;
        }
        // Unwritten changes are never mixed into `base`, so a reload has to write them too.
        let wants_reload = std::mem::take(&mut self.status.wants_reload);
        let writes = self.is_changed && (self.status.may_write() || wants_reload);
        if !writes && !wants_reload {
            return;
        }
        (self.is_changed, self.is_writing) = (false, writes);
        let mut exchange = Exchange {
            ours: self.value.clone(),
            base: self.base.clone(),
            checksum: self.checksum,
            merged: None,
            folder: Folder::new(platform.files()),
            error: None,
        };
        self.job = Some(platform.start(|_| async move {
            exchange.error = exchange.run(writes).err().map(|error| error.kind());
            exchange
        }));
    }

    fn collect_job(&mut self, wait: Wait) -> Vec<FileProblem> {
        let Some(exchange) = job_result(&mut self.job, wait) else { return Vec::new() };
        let Exchange { ours, checksum, merged, folder, error, .. } = exchange;
        if std::mem::take(&mut self.is_writing) {
            self.is_changed |= error.is_some();
            self.status.error = error;
        }
        if error.is_none() {
            self.checksum = checksum;
            self.base = match merged {
                None => ours,
                Some(merged) => {
                    // The user may have changed the value again while the job ran.
                    Arc::make_mut(&mut self.value).merge(merged.clone(), &ours);
                    Arc::new(merged)
                }
            };
        }
        folder.problems
    }
}

impl<T> Deref for MergedFile<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}
