//! Deleting an entry of My levels, in a way that can be undone.

use super::entry::Home;
use crate::context::Context;
use crate::store::{Bin, DraftId, FiledLevel};
use std::io;
use std::path::PathBuf;

/// What it takes to undo one.
pub enum Deletion {
    Draft(DraftId, FiledLevel),
    Binned {
        path: PathBuf,
        binned: PathBuf,
    },
    /// A file that is not the game's to move.
    Forgotten(PathBuf),
}

impl Deletion {
    pub fn of(home: &Home, cx: &mut Context) -> io::Result<Self> {
        let path = match home {
            Home::Draft(id) => {
                let draft = cx.store.discard_draft(*id).ok_or(io::ErrorKind::NotFound)?;
                return Ok(Self::Draft(*id, draft));
            }
            Home::File(path) => path.clone(),
        };
        let binned = match path.parent() == Some(&cx.store.levels) {
            true => Some(cx.store.bin.put_file(&*cx.platform.files(), &path)?),
            false => None,
        };
        cx.store.workshop.edit().forget(&path);
        Ok(match binned {
            Some(binned) => Self::Binned { path, binned },
            None => Self::Forgotten(path),
        })
    }

    pub fn remark(&self, cx: &Context) -> &'static str {
        match self {
            _ if cx.platform.is_a_page() => {
                "Deleted. Undo brings it back, until you leave this list."
            }
            Self::Draft(..) | Self::Binned { .. } => {
                "Moved to the game's folder of deleted levels. Undo brings it back."
            }
            Self::Forgotten(_) => "Taken off the list. The file itself stays where it is.",
        }
    }

    /// Tells where the entry is now.
    pub fn undo(&self, cx: &mut Context) -> io::Result<Home> {
        Ok(match self {
            Self::Draft(id, draft) => {
                cx.store.drafts.put(*id, draft.clone());
                Home::Draft(*id)
            }
            Self::Binned { path, binned } => {
                Home::File(Bin::take_file(&*cx.platform.files(), binned, path)?)
            }
            Self::Forgotten(path) => Home::File(path.clone()),
        })
    }
}
