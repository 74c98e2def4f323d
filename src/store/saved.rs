//! A value that is saved as it changes, and never at the cost of what is on disk.

use super::write_atomically;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::io;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

const VERSION: u32 = 1;

/// How many unreadable files of one name are stepped around before saving gives up.
const MOST_NAMES: u32 = 9;

/// What one file of the store holds.
pub trait Contents: Clone + Default + Send + Serialize + DeserializeOwned + 'static {
    /// The file's name, without `.json`.
    const NAME: &'static str;
}

type Change<T> = Box<dyn Fn(&mut T) + Send>;

/// A value in memory, and a thread that repeats each change on the file.
///
/// The thread locks the file, reads it afresh, makes the change and replaces it. So the window
/// never waits for the disk, and two copies of the game keep each other's changes.
pub struct Saved<T> {
    value: T,
    changes: Sender<Option<Change<T>>>,
    writer: Option<JoinHandle<()>>,
}

impl<T: Contents> Saved<T> {
    pub(super) fn open(folder: &Path, problems: &Sender<String>) -> Self {
        let mut shelf =
            Shelf { folder: folder.into(), problems: problems.clone(), told: Vec::new() };
        let value: T = shelf.read().and_then(|found| found.value).unwrap_or_default();
        let on_disk = value.clone();
        let (changes, inbox) = mpsc::channel();
        Self { value, changes, writer: Some(thread::spawn(move || shelf.serve(on_disk, &inbox))) }
    }

    /// Makes `change` here, and soon on disk.
    pub fn update(&mut self, change: impl Fn(&mut T) + Send + 'static) {
        change(&mut self.value);
        _ = self.changes.send(Some(Box::new(change)));
    }
}

impl<T> Deref for Saved<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

/// Waits until every change has been written.
impl<T> Drop for Saved<T> {
    fn drop(&mut self) {
        _ = self.changes.send(None);
        _ = self.writer.take().map(JoinHandle::join);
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

struct Shelf {
    folder: PathBuf,
    problems: Sender<String>,
    told: Vec<String>,
}

impl Shelf {
    fn serve<T: Contents>(&mut self, mut on_disk: T, inbox: &Receiver<Option<Change<T>>>) {
        // Changes that could not be written wait here, and go out with the next one.
        let mut unwritten = Vec::new();
        let mut open = true;
        while open {
            for message in inbox.recv().into_iter().chain(inbox.try_iter()) {
                open &= message.is_some();
                unwritten.extend(message);
            }
            if unwritten.is_empty() {
                continue;
            }
            match self.write(&on_disk, &unwritten) {
                Ok(written) => (on_disk, unwritten) = (written, Vec::new()),
                Err(error) => {
                    let (folder, kind) = (self.folder.display(), error.kind());
                    self.tell(format!("Cannot save {} in {folder}: {kind}.", T::NAME));
                }
            }
        }
    }

    /// If the file has gone or broken meanwhile, a new one starts from what it was `last` known to hold.
    fn write<T: Contents>(&mut self, last: &T, changes: &[Change<T>]) -> io::Result<T> {
        fs::create_dir_all(&self.folder)?;
        let lock = File::create(self.folder.join(format!(".{}.lock", T::NAME)))?;
        lock.lock()?;
        let Found { path, value } = self.read().ok_or(io::ErrorKind::InvalidData)?;
        let mut value = value.unwrap_or_else(|| last.clone());
        changes.iter().for_each(|change| change(&mut value));
        let text = serde_json::to_string_pretty(&Versioned { version: VERSION, data: &value })?;
        write_atomically(&path, (text + "\n").as_bytes())?;
        Ok(value)
    }

    /// The first readable file of `name.json`, `name-2.json`…, or else the first free name.
    /// Files that cannot be read stay as they are.
    fn read<T: Contents>(&mut self) -> Option<Found<T>> {
        let name_of = |number| match number {
            1 => format!("{}.json", T::NAME),
            _ => format!("{}-{number}.json", T::NAME),
        };
        let mut free = None;
        for number in 1..=MOST_NAMES {
            let name = name_of(number);
            let path = self.folder.join(&name);
            if !path.exists() {
                free = free.or(Some(path));
                continue;
            }
            match fs::read(&path)
                .map_err(|error| format!("cannot be opened: {}", error.kind()))
                .and_then(|bytes| decode(&bytes))
            {
                Ok(value) => {
                    let later = name_of(number + 1);
                    if self.folder.join(&later).exists() {
                        let folder = self.folder.display();
                        self.tell(format!("{name} is in use, not {later}. Remove the one you do not want from {folder}."));
                    }
                    return Some(Found { path, value: Some(value) });
                }
                Err(cause) => self.tell(format!(
                    "{name} {cause}. It is kept as it is in {}, and saving goes on beside it.",
                    self.folder.display()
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
    struct Header {
        version: u32,
    }
    let damaged = |error: serde_json::Error| format!("is damaged at line {}", error.line());
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    match serde_json::from_str::<Header>(&text).map_err(damaged)?.version {
        _ if malformed => Err("is damaged: it is not UTF-8".into()),
        VERSION => serde_json::from_str(&text).map(|file: Versioned<T>| file.data).map_err(damaged),
        0 => Err("is damaged: there is no version 0".into()),
        _ => Err("is from a newer version".into()),
    }
}
