//! What a type must provide to be kept in a collection.

use crate::store::folder::Folder;
use crate::store::format::{self, DecodeError};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::io;
use std::path::PathBuf;
use std::time::Duration;
use yellowline::level::Pack;

/// The number in the name of an entry's file. For new work it is the time at which that began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EntryId(pub(in crate::store) u64);

impl EntryId {
    pub(super) fn at(time: Duration) -> Self {
        Self(time.as_nanos() as u64)
    }

    pub(super) fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

/// A value that a collection can keep, in a file of its own.
pub trait Entry: Clone + PartialEq + Send + Serialize + DeserializeOwned + 'static {
    /// The subfolder that holds the entries.
    const FOLDER: &str;
    /// Whether the ids in its file names are hexadecimal and not decimal.
    const HAS_HEX_NAMES: bool = false;

    /// The text to put in the trash when the user deletes this entry.
    fn trash_text(&self) -> Option<Pack> {
        None
    }

    /// Whether writing this entry over `other` would lose nothing.
    fn covers(&self, other: &Self) -> bool {
        self == other
    }

    fn encode(&self, _attachment: &Attachment) -> io::Result<Vec<u8>> {
        Ok(format::encode(self)?)
    }

    fn decode(bytes: &[u8], _attachment: &Attachment) -> Result<Self, DecodeError> {
        format::decode(bytes)
    }
}

/// A second file, for a part of an entry that is large and never changes. It is written once, so
/// that saving the rest stays cheap.
pub struct Attachment<'a> {
    pub(super) folder: &'a Folder,
    pub(super) path: PathBuf,
}

impl Attachment<'_> {
    pub fn write_once(&self, contents: &impl Serialize) -> io::Result<()> {
        if !self.folder.files.exists(&self.path) {
            self.folder.write(&self.path, &format::encode(contents)?)?;
        }
        Ok(())
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T, DecodeError> {
        let missing = |_| DecodeError::Damaged("its second file is missing".into());
        format::decode(&self.folder.read(&self.path).map_err(missing)?)
    }

    pub(super) fn remove(&self) -> io::Result<()> {
        if self.folder.files.exists(&self.path) {
            self.folder.files.remove(&self.path)
        } else {
            Ok(())
        }
    }
}
