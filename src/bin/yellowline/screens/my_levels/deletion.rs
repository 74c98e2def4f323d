//! Deleting an entry of My levels, in a way that can be undone.

use super::entry::Location;
use crate::store::{EntryId, LevelWithFile, trash};
use crate::ui::Context;
use std::io;
use std::path::{Component, PathBuf};

/// A deletion that has been done, with what it takes to undo it.
pub enum Deletion {
    Draft(EntryId, LevelWithFile),
    Trashed {
        path: PathBuf,
        trashed: PathBuf,
    },
    /// A file outside the game's folder is only taken off the list.
    Unlisted(PathBuf),
}

impl Deletion {
    pub fn perform(location: &Location, cx: &mut Context) -> io::Result<Self> {
        let path = match location {
            Location::Draft(id) => {
                let draft = cx.store.drafts.delete(*id).ok_or(io::ErrorKind::NotFound)?;
                return Ok(Self::Draft(*id, draft));
            }
            Location::File(path) => path.clone(),
        };
        let is_ours = path.starts_with(&cx.store.levels_folder)
            && !path.components().any(|part| part == Component::ParentDir);
        let trashed = match is_ours {
            true => Some(trash::put_file(&*cx.platform.files(), &path)?),
            false => None,
        };
        cx.store.level_list.edit().remove(&path);
        Ok(match trashed {
            Some(trashed) => Self::Trashed { path, trashed },
            None => Self::Unlisted(path),
        })
    }

    pub fn message(&self, cx: &Context) -> &'static str {
        match self {
            _ if cx.platform.is_browser() => {
                "Deleted. Undo brings it back, until you leave this list."
            }
            Self::Draft(..) | Self::Trashed { .. } => {
                "Moved to the game's folder of deleted levels. Undo brings it back."
            }
            Self::Unlisted(_) => "Taken off the list. The file itself stays where it is.",
        }
    }

    /// Brings the entry back, and returns where it now is.
    pub fn undo(&self, cx: &mut Context) -> io::Result<Location> {
        Ok(match self {
            Self::Draft(id, draft) => {
                cx.store.drafts.put(*id, draft.clone());
                Location::Draft(*id)
            }
            Self::Trashed { path, trashed } => {
                Location::File(trash::restore_file(&*cx.platform.files(), trashed, path)?)
            }
            Self::Unlisted(path) => Location::File(path.clone()),
        })
    }
}
