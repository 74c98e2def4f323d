//! A value that is saved as it changes, and never at the cost of what is on disk.

use crate::platform::{Files, Platform};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::io::{self, Read};
use std::ops::Deref;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use yellowline::job::Job;

const VERSION: u32 = 1;

/// How many unreadable files of one name are stepped around before saving gives up.
const MOST_NAMES: u32 = 9;

/// What one file of the store holds.
pub trait Contents: Clone + Default + Send + Serialize + DeserializeOwned + 'static {
    /// The file's name, without `.json`.
    const NAME: &'static str;
}

type Change<T> = Box<dyn Fn(&mut T) + Send>;

/// A value in memory, and a job that repeats each change on the file.
///
/// The job locks the file, reads it afresh, makes the change and replaces it. So the window never
/// waits for the disk, and two copies of the game keep each other's changes.
pub struct Saved<T: Contents> {
    value: T,
    changes: Vec<Change<T>>,
    platform: Rc<dyn Platform>,
    /// The writer is either here or in the job.
    idle: Option<Writer<T>>,
    job: Option<Job<Writer<T>>>,
}

impl<T: Contents> Saved<T> {
    pub(super) fn open(platform: &Rc<dyn Platform>, problems: &Sender<String>) -> Self {
        let (files, problems, (told, on_disk, unwritten)) =
            (platform.files(), problems.clone(), Default::default());
        let mut writer = Writer::<T> { files, problems, told, on_disk, unwritten };
        writer.on_disk = writer.read().and_then(|found| found.value).unwrap_or_default();
        let (value, platform) = (writer.on_disk.clone(), platform.clone());
        Self { value, changes: Vec::new(), platform, idle: Some(writer), job: None }
    }

    /// Makes `change` here, and soon on disk.
    pub fn update(&mut self, change: impl Fn(&mut T) + Send + 'static) {
        change(&mut self.value);
        self.changes.push(Box::new(change));
    }

    pub(super) fn sync(&mut self) -> bool {
        self.idle = Job::finished(&mut self.job).or(self.idle.take());
        if let Some(writer) = self.idle.take_if(|_| !self.changes.is_empty()) {
            let changes = std::mem::take(&mut self.changes);
            self.job = Some(self.platform.start(|_| async { writer.serve(changes) }));
        }
        self.job.is_some()
    }
}

impl<T: Contents> Deref for Saved<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

/// Waits until every change has been written.
impl<T: Contents> Drop for Saved<T> {
    fn drop(&mut self) {
        let writer = self.job.take().map(Job::wait).or(self.idle.take());
        writer.map(|writer| writer.serve(std::mem::take(&mut self.changes)));
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Versioned<T> {
    version: u32,
    data: T,
}

struct Found<T> {
    path: PathBuf,
    /// `None` if there is no file there yet.
    value: Option<T>,
}

struct Writer<T> {
    files: Arc<dyn Files>,
    problems: Sender<String>,
    told: Vec<String>,
    on_disk: T,
    /// Changes that could not be written wait here, and go out with the next one.
    unwritten: Vec<Change<T>>,
}

impl<T: Contents> Writer<T> {
    fn serve(mut self, changes: Vec<Change<T>>) -> Self {
        self.unwritten.extend(changes);
        if !self.unwritten.is_empty()
            && let Err(error) = self.write()
        {
            let (folder, kind) = (self.files.folder().display(), error.kind());
            self.tell(format!("Cannot save {} in {folder}: {kind}.", T::NAME));
        }
        self
    }

    /// If the file has gone or broken meanwhile, a new one starts from what it was last known to hold.
    fn write(&mut self) -> io::Result<()> {
        self.files.make_folder(self.files.folder())?;
        let _lock = self.files.lock(&self.files.folder().join(format!(".{}.lock", T::NAME)))?;
        let Found { path, value } = self.read().ok_or(io::ErrorKind::InvalidData)?;
        let mut value = value.unwrap_or_else(|| self.on_disk.clone());
        self.unwritten.iter().for_each(|change| change(&mut value));
        let text = serde_json::to_string_pretty(&Versioned { version: VERSION, data: &value })?;
        self.files.write(&path, (text + "\n").as_bytes())?;
        (self.on_disk, self.unwritten) = (value, Vec::new());
        Ok(())
    }

    /// The first readable file of `name.json`, `name-2.json`…, or else the first free name.
    /// Files that cannot be read stay as they are.
    fn read(&mut self) -> Option<Found<T>> {
        let name_of = |number| match number {
            1 => format!("{}.json", T::NAME),
            _ => format!("{}-{number}.json", T::NAME),
        };
        let mut free = None;
        for number in 1..=MOST_NAMES {
            let name = name_of(number);
            let path = self.files.folder().join(&name);
            if !self.files.exists(&path) {
                free = free.or(Some(path));
                continue;
            }
            let mut bytes = Vec::new();
            match self
                .files
                .open(&path)
                .and_then(|mut file| file.read_to_end(&mut bytes))
                .map_err(|error| format!("cannot be opened: {}", error.kind()))
                .and_then(|_| decode(&bytes))
            {
                Ok(value) => {
                    let later = name_of(number + 1);
                    if self.files.exists(&self.files.folder().join(&later)) {
                        let folder = self.files.folder().display();
                        self.tell(format!("{name} is in use, not {later}. Remove the one you do not want from {folder}."));
                    }
                    return Some(Found { path, value: Some(value) });
                }
                Err(cause) => self.tell(format!(
                    "{name} {cause}. It is kept as it is in {}, and saving goes on beside it.",
                    self.files.folder().display()
                )),
            }
        }
        free.map(|path| Found { path, value: None })
    }

    fn tell(&mut self, problem: String) {
        if !self.told.contains(&problem) {
            _ = self.problems.send(problem.clone());
            self.told.push(problem);
        }
    }
}

/// The value in a file's bytes, or what is wrong with the file.
pub fn decode<T: Contents>(bytes: &[u8]) -> Result<T, String> {
    #[derive(Deserialize)]
    struct Stamped {
        version: u32,
    }
    let damaged = |error: serde_json::Error| format!("is damaged at line {}", error.line());
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    match serde_json::from_str::<Stamped>(&text).map_err(damaged)?.version {
        _ if malformed => Err("is damaged: it is not UTF-8".into()),
        VERSION => serde_json::from_str(&text).map(|file: Versioned<T>| file.data).map_err(damaged),
        0 => Err("is damaged: there is no version 0".into()),
        _ => Err("is from a newer version".into()),
    }
}
