//! The browser's local storage, as files of text. A key is a file's path.

use super::page::{self, JsRequest};
use crate::platform::Files;
use crate::store::trash;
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
    trash: Mutex<FxHashMap<PathBuf, String>>,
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
    /// The trash, if `path` belongs in it.
    fn trash_for(&self, path: &Path) -> Option<MutexGuard<'_, FxHashMap<PathBuf, String>>> {
        let is_trashed = path.starts_with(trash::folder(self));
        is_trashed.then(|| self.trash.lock().expect("a page has one thread"))
    }

    fn load(&self, path: &Path) -> io::Result<String> {
        let text = match self.trash_for(path) {
            Some(trash) => trash.get(path).cloned(),
            None => page::call(&JsRequest::Load { key: &key(path) }).map_err(failure)?,
        };
        text.ok_or(ErrorKind::NotFound.into())
    }

    fn store(&self, path: &Path, text: Option<&str>) -> io::Result<()> {
        match (self.trash_for(path), text) {
            (Some(mut trash), Some(text)) => _ = trash.insert(path.into(), text.into()),
            (Some(mut trash), None) => _ = trash.remove(path),
            (None, _) => {
                page::call(&JsRequest::Store { key: &key(path), text }).map_err(failure)?
            }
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
        match self.trash_for(path) {
            Some(trash) => trash.contains_key(path),
            None => page::call(&JsRequest::Has { key: &key(path) }) == Ok(true),
        }
    }

    /// Deeper keys are listed too. Release 2.0 saved some files under a doubled path, and the user
    /// has no other way to reach them.
    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let keys: Vec<PathBuf> = page::call(&JsRequest::Keys).unwrap_or_default();
        keys.into_iter().filter(|path| path.starts_with(folder)).collect()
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

    /// No lock is needed: a change reads and writes without pausing, and only the tab in front has
    /// frames to make one in.
    fn lock(&self, _path: &Path) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }
}
