//! The browser's local storage, as files of text. A key is a file's path.

use super::page::{self, Favour};
use crate::platform::Files;
use crate::store::Bin;
use rustc_hash::FxHashMap;
use std::any::Any;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};

/// Every key starts with it, so a change would orphan what players have saved.
const FOLDER: &str = "this browser's storage";

#[derive(Default)]
pub struct Storage {
    /// Deleted levels last only as long as the page. The player could not reach them in storage,
    /// and deleting is their only way to make room there.
    bin: Mutex<FxHashMap<PathBuf, String>>,
}

fn key(path: &Path) -> String {
    path.to_string_lossy().into()
}

fn failure(exception: String) -> io::Error {
    if exception == "QuotaExceededError" {
        ErrorKind::StorageFull
    } else {
        ErrorKind::PermissionDenied
    }
    .into()
}

impl Storage {
    /// The bin, if `path` belongs in it.
    fn bin_for(&self, path: &Path) -> Option<MutexGuard<'_, FxHashMap<PathBuf, String>>> {
        let is_binned = path.starts_with(self.folder().join(Bin::FOLDER));
        is_binned.then(|| self.bin.lock().expect("a page has one thread"))
    }

    fn load(&self, path: &Path) -> io::Result<String> {
        let text = match self.bin_for(path) {
            Some(bin) => bin.get(path).cloned(),
            None => page::answer(&Favour::Load { key: &key(path) }).map_err(failure)?,
        };
        text.ok_or(ErrorKind::NotFound.into())
    }

    fn store(&self, path: &Path, text: Option<&str>) -> io::Result<()> {
        match (self.bin_for(path), text) {
            (Some(mut bin), Some(text)) => _ = bin.insert(path.into(), text.into()),
            (Some(mut bin), None) => _ = bin.remove(path),
            (None, _) => page::ask(&Favour::Store { key: &key(path), text }).map_err(failure)?,
        }
        Ok(())
    }
}

impl Files for Storage {
    fn folder(&self) -> &Path {
        Path::new(FOLDER)
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        path.into()
    }

    fn exists(&self, path: &Path) -> bool {
        self.is_file(path)
    }

    fn is_file(&self, path: &Path) -> bool {
        match self.bin_for(path) {
            Some(bin) => bin.contains_key(path),
            None => page::answer(&Favour::Has { key: &key(path) }) == Ok(true),
        }
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let keys: Vec<PathBuf> = page::answer(&Favour::Keys).unwrap_or_default();
        keys.into_iter().filter(|path| path.parent() == Some(folder)).collect()
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(self.load(path)?)))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.store(path, Some(str::from_utf8(bytes).map_err(|_| ErrorKind::InvalidData)?))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.store(to, Some(&self.load(from)?)).and_then(|()| self.store(from, None))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.store(path, None)
    }

    fn make_folder(&self, _path: &Path) -> io::Result<()> {
        Ok(())
    }

    /// A change reads and writes in one go, and only the tab in front has frames to make one in.
    fn lock(&self, _path: &Path) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }
}
