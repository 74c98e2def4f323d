//! The [`Files`] trait on the real file system.

use crate::platform::Files;
use etcetera::{AppStrategy, AppStrategyArgs};
use std::any::Any;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Disk {
    /// The game's data folder. The default is empty, for commands that only use given paths.
    pub folder: PathBuf,
}

impl Disk {
    /// The disk, with the data folder where the operating system's conventions put it.
    pub fn with_data_folder() -> Result<Self, etcetera::HomeDirError> {
        let names = AppStrategyArgs { app_name: "yellowline".into(), ..Default::default() };
        Ok(Self { folder: etcetera::app_strategy::choose_native_strategy(names)?.data_dir() })
    }
}

impl Files for Disk {
    fn folder(&self) -> &Path {
        &self.folder
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        let in_home =
            path.strip_prefix("~").ok().and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        in_home.or_else(|| std::path::absolute(path).ok()).unwrap_or_else(|| path.into())
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn is_file(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(path)?))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        super::replace::replace(path, bytes)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn make_folder(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(path)
    }

    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>> {
        let file = File::create(path)?;
        file.lock()?;
        Ok(Box::new(file))
    }
}
