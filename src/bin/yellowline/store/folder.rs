//! Finding, reading and locking the JSON files of the game's data folder.
//!
//! A file that cannot be read is never overwritten. The game reports it, and uses `name-2.json`
//! in place of `name.json`.

use super::format::DecodeError;
use super::hash;
use crate::platform::Files;
use std::any::Any;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// How many unreadable files of one name are skipped before saving gives up.
const MAX_NAMES: u32 = 9;

/// A hash of a file's bytes, to tell whether another copy of the game has changed it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Checksum(u64);

/// Something that is wrong with a saved file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FileProblem {
    /// In words for the user.
    pub message: String,
    /// The file, if it is damaged, so that no version of the game could read it.
    pub damaged_file: Option<PathBuf>,
}

/// The file that is in use for a name.
pub struct FoundFile<T> {
    pub path: PathBuf,
    pub contents: Contents<T>,
    /// The next numbered file, if there is one. It was written while this one could not be read:
    /// before a repair, or by an older release.
    pub hidden: Option<PathBuf>,
}

/// The result of reading a saved file.
pub enum Contents<T> {
    /// There is no such file yet.
    Missing,
    /// The file has the checksum that the caller knew, so it was not parsed again.
    Unchanged,
    Changed(T, Checksum),
}

/// The game's data folder, and the problems that were met in reading it.
pub struct Folder {
    pub files: Arc<dyn Files>,
    /// What was found wrong since this value was made.
    pub problems: Vec<FileProblem>,
}

impl Folder {
    pub fn new(files: Arc<dyn Files>) -> Self {
        Self { files, problems: Vec::new() }
    }

    /// Keeps other copies of the game from changing the file or the subfolder `name`, until the
    /// result is dropped.
    pub fn lock(&self, name: &str) -> io::Result<Box<dyn Any>> {
        self.files.make_folder(self.files.folder())?;
        self.files.lock(&self.files.folder().join(format!(".{name}.lock")))
    }

    pub fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<Checksum> {
        self.files.make_folder(path.parent().unwrap_or(self.files.folder()))?;
        self.files.write(path, bytes).map(|()| Checksum(hash(bytes)))
    }

    pub fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.files.open(path)?.read_to_end(&mut bytes).map(|_| bytes)
    }

    /// Finds the first readable file of `name.json`, `name-2.json` and so on, or else the first of
    /// those names that is free. `known` is the checksum of the version that the caller has.
    pub fn find<T>(
        &mut self,
        name: &str,
        known: Option<Checksum>,
        decode: impl Fn(&Self, &[u8]) -> Result<T, DecodeError>,
    ) -> io::Result<FoundFile<T>> {
        let numbered = |number| match number {
            1 => format!("{name}.json"),
            _ => format!("{name}-{number}.json"),
        };
        let (root, mut first_free) = (self.files.folder().to_owned(), None);
        for number in 1..=MAX_NAMES {
            let (name, next_name) = (numbered(number), numbered(number + 1));
            let path = root.join(&name);
            if !self.files.exists(&path) {
                first_free.get_or_insert(path);
                continue;
            }
            match self.contents_of(&path, known, &decode) {
                Ok(contents) => {
                    let hidden = Some(root.join(next_name)).filter(|it| self.files.exists(it));
                    return Ok(FoundFile { path, contents, hidden });
                }
                Err(error) => self.report_unreadable(&name, path, &error),
            }
        }
        let path = first_free.ok_or(ErrorKind::InvalidData)?;
        Ok(FoundFile { path, contents: Contents::Missing, hidden: None })
    }

    fn contents_of<T>(
        &self,
        path: &Path,
        known: Option<Checksum>,
        decode: impl Fn(&Self, &[u8]) -> Result<T, DecodeError>,
    ) -> Result<Contents<T>, DecodeError> {
        let bytes = self.read(path).map_err(|error| DecodeError::CannotOpen(error.kind()))?;
        match Checksum(hash(&bytes)) {
            checksum if Some(checksum) == known => Ok(Contents::Unchanged),
            checksum => Ok(Contents::Changed(decode(self, &bytes)?, checksum)),
        }
    }

    fn report_unreadable(&mut self, name: &str, path: PathBuf, error: &DecodeError) {
        let folder = self.files.folder().display();
        self.problems.push(FileProblem {
            message: format!(
                "{name} {error}. It is kept as it is in {folder}, and saving goes on beside it."
            ),
            damaged_file: matches!(error, DecodeError::Damaged(_)).then_some(path),
        });
    }

    /// Tells the user if `found` hides another file.
    pub fn report_hidden<T>(&mut self, found: &FoundFile<T>) {
        let Some(hidden) = &found.hidden else { return };
        let [name, hidden] = [&found.path, hidden]
            .map(|it| it.strip_prefix(self.files.folder()).unwrap_or(it).display());
        let folder = self.files.folder().display();
        self.problems.push(FileProblem {
            message: format!(
                "{name} is in use, not {hidden}. Remove the one you do not want from {folder}."
            ),
            damaged_file: None,
        });
    }
}
