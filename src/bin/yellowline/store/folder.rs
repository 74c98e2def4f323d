//! Reading and changing the files of the game's folder, never at the cost of what is there.

use super::format::{decode, encode};
use crate::platform::Files;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::Arc;

/// How many unreadable files of one name are stepped around before saving gives up.
const MOST_NAMES: u32 = 9;

pub struct Folder {
    pub files: Arc<dyn Files>,
    /// What was found wrong with files, in words for the player.
    pub faults: Vec<String>,
}

struct Found<T> {
    path: PathBuf,
    /// `None` if there is no file there yet.
    value: Option<T>,
}

impl Folder {
    pub fn new(files: Arc<dyn Files>) -> Self {
        Self { files, faults: Vec::new() }
    }

    pub fn read<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        self.find(name)?.value
    }

    /// Locks the file, reads it afresh, and writes what `change` makes of it. `None` stands for no
    /// file. So two copies of the game can keep each other's changes.
    pub fn change<T: Serialize + DeserializeOwned>(
        &mut self,
        name: &str,
        change: impl FnOnce(Option<T>) -> Option<T>,
    ) -> io::Result<()> {
        let (files, group) = (self.files.clone(), name.split('/').next().unwrap_or(name));
        files.make_folder(files.folder().join(name).parent().unwrap_or(files.folder()))?;
        let _lock = files.lock(&files.folder().join(format!(".{group}.lock")))?;
        let Found { path, value } = self.find(name).ok_or(io::ErrorKind::InvalidData)?;
        let exists = value.is_some();
        match change(value) {
            Some(value) => files.write(&path, &encode(&value)?),
            None if exists => files.remove(&path),
            None => Ok(()),
        }
    }

    /// The first readable file of `name.json`, `name-2.json`…, or else the first free name.
    /// Files that cannot be read stay as they are.
    fn find<T: DeserializeOwned>(&mut self, name: &str) -> Option<Found<T>> {
        let name_of = |number| match number {
            1 => format!("{name}.json"),
            _ => format!("{name}-{number}.json"),
        };
        let (files, folder) = (&self.files, self.files.folder().display());
        let mut free = None;
        for number in 1..=MOST_NAMES {
            let (name, later) = (name_of(number), name_of(number + 1));
            let path = files.folder().join(&name);
            if !files.exists(&path) {
                free = free.or(Some(path));
                continue;
            }
            let mut bytes = Vec::new();
            let read = files.open(&path).and_then(|mut file| file.read_to_end(&mut bytes));
            match read
                .map_err(|it| format!("cannot be opened: {}", it.kind()))
                .and_then(|_| decode(&bytes))
            {
                Ok(value) => {
                    let choose = format!("Remove the one you do not want from {folder}.");
                    let is_hiding = files.exists(&files.folder().join(&later));
                    self.faults.extend(
                        is_hiding.then(|| format!("{name} is in use, not {later}. {choose}")),
                    );
                    return Some(Found { path, value: Some(value) });
                }
                Err(cause) => self.faults.push(format!(
                    "{name} {cause}. It is kept as it is in {folder}, and saving goes on beside it."
                )),
            }
        }
        free.map(|path| Found { path, value: None })
    }
}
