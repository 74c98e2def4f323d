//! The browser's local storage, as files of text. A key is a file's path.

use super::page::{self, Favour};
use crate::platform::Files;
use std::any::Any;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};

pub struct Storage;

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

fn load(path: &Path) -> io::Result<String> {
    let text: Option<String> = page::answer(&Favour::Load { key: &key(path) }).map_err(failure)?;
    text.ok_or(ErrorKind::NotFound.into())
}

fn store(path: &Path, text: Option<&str>) -> io::Result<()> {
    page::ask(&Favour::Store { key: &key(path), text }).map_err(failure)
}

impl Files for Storage {
    fn folder(&self) -> &Path {
        Path::new("this browser's storage")
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        path.into()
    }

    fn exists(&self, path: &Path) -> bool {
        self.is_file(path)
    }

    fn is_file(&self, path: &Path) -> bool {
        page::answer(&Favour::Has { key: &key(path) }) == Ok(true)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let keys: Vec<PathBuf> = page::answer(&Favour::Keys).unwrap_or_default();
        keys.into_iter().filter(|path| path.parent() == Some(folder)).collect()
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(load(path)?)))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        store(path, Some(str::from_utf8(bytes).map_err(|_| ErrorKind::InvalidData)?))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        store(to, Some(&load(from)?)).and_then(|()| store(from, None))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        store(path, None)
    }

    fn make_folder(&self, _path: &Path) -> io::Result<()> {
        Ok(())
    }

    /// A change reads and writes in one go, and only the tab in front has frames to make one in.
    fn lock(&self, _path: &Path) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }
}
